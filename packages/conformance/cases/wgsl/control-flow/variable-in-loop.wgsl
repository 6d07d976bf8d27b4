// Trap: a `var` in a loop's body starts again on each pass.
//> storage 1: 3
//> output 0: 5 6 7    # not 5 6 8
// #include "../put.inc"

@group(0) @binding(1) var<storage> count: u32;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < count; i++) {
    var sum = 5u;
    sum += i;
    put(sum);
  }
}
