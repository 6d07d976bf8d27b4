// Trap: a `var` with no initialiser is zero again on each pass of a loop.
//> storage 1: 3
//> output 0: 1 1 1 1 1 1
//> misjudged dawn
// #include "../put.inc"

@group(0) @binding(1) var<storage> count: u32;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < count; i++) {
    var scalar: u32;
    var row: array<u32, 3>;
    scalar++;
    row[i]++;
    put(scalar);
    put(row[0] + row[1] + row[2]);
  }
}
