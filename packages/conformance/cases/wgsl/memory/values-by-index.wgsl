// Trap: SPIR-V cannot index an array or matrix value at run time, and the copy must be there on every path.
//> storage 1: 1
//> output 0: 20 30 20    f32 3 4 4    u32 6 8 2
// #include "../put.inc"

@group(0) @binding(1) var<storage> one: u32;
const grid = array(array(5u, 6), array(7u, 8));

fn row(first: u32) -> array<u32, 3> { return array(first, 20, 30); }
fn pick(values: array<u32, 3>, index: u32) -> u32 { return values[index]; }

@compute @workgroup_size(1)
fn main() {
  let values = row(one);
  if one == 0 { put(values[one]); }
  for (var i = one; i < 3; i++) { put(values[i]); }
  put(pick(row(one), one));
  let matrix = mat2x2(f32(one), 2, 3, 4);
  put_2f(matrix[one]);
  put_f(matrix[one][one]);
  put(grid[0][one]);
  put(grid[one][one]);
  put(row(2)[one - 1]);
}
