// Trap: an operand is read before a later call writes it through a pointer, though that call has no other effect.
//> storage 1: 3
//> output 0: 304    0xffffffff
// #include "../wgsl/put.inc"

@group(0) @binding(1) var<storage> three: u32;

fn bump(x: ptr<function, u32>) -> u32 {
  *x += 1;
  return *x;
}

@compute @workgroup_size(1)
fn main() {
  var x = three;
  put(x * 100 + bump(&x));
  // Without a sign, `abs` changes nothing.
  put(abs(three - 4));
}
