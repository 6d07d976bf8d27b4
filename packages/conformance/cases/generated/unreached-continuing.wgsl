// Trap: a continuing block that nothing reaches, since the body always leaves, still uses the body's values.
//> storage 1: 3
//> output 0: 4
// #include "../wgsl/put.inc"

@group(0) @binding(1) var<storage> three: u32;

@compute @workgroup_size(1)
fn main() {
  loop {
    let next = three + 1;
    put(next);
    break;
    continuing { put(next); }
  }
}
