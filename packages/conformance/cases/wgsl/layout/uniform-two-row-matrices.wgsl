// Trap: matCx2 columns are 8 bytes apart in a uniform buffer too, which neither std140 nor a cbuffer can say.
// Word N holds N.
//> uniform 1: f32 0..39
//> uniform 2: f32 1 2 3 4 5 6
//> storage 3: 1
//> output 0: f32 4 5    7 8    # column 1 of the matrix at word 2; the end of column 2; the scalar after it
//>   18 19    16               # the array starts at word 12, with 4 words an element
//>   34 35 32                  # the second struct starts at word 28, and its matrix at word 30
//>   14 15 26 27               # from a copy of the whole
//>   9 12    3 4               # a bare matrix: the sum of its columns, and one of them
// #include "../put.inc"

struct Inner { id: f32, matrix: mat3x2f }
struct Data {
  first: f32,
  matrix: mat3x2f,
  after: f32,
  @align(16) squares: array<mat2x2f, 2>,
  @align(16) inner: array<Inner, 2>,
}
@group(0) @binding(1) var<uniform> data: Data;
@group(0) @binding(2) var<uniform> bare: mat3x2f;
@group(0) @binding(3) var<storage> one: u32;

@compute @workgroup_size(1)
fn main() {
  put_2f(data.matrix[one]);
  put_2f(vec2(data.matrix[2][one], data.after));
  put_2f(data.squares[one][one]);
  put_f(data.squares[one][0].x);
  put_2f(data.inner[one].matrix[one + 1]);
  put_f(data.inner[1].matrix[one].x);
  let copy = data;
  put_2f(copy.squares[0][one]);
  put_2f(copy.inner[0].matrix[2]);
  put_2f(bare * vec3(1));
  put_2f(bare[one]);
}
