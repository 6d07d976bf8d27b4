// Trap: a vec3 leaves room for a scalar, matCx2 columns are 8 bytes apart, and `@size` and `@align` move members.
// Word N holds N, so each result is an offset in words.
//> storage 1: f32 0..47
//> output 0: f32 4 7    # after `first`, the vec3 aligns to 16 bytes, and a scalar fills its tail
//>   12 13              # column 2 of the matrix at word 8
//>   14 19              # @size(20) takes words 14 to 18
//>   24                 # @align(32)
//>   32 34              # element 1 of the array at word 28
//>   41 44              # a column of three takes four words
// #include "../put.inc"

struct Data {
  first: f32,
  triple: vec3f,
  tail: f32,
  narrow: mat3x2f,
  @size(20) wide: f32,
  after_wide: f32,
  @align(32) aligned: f32,
  triples: array<vec3f, 2>,
  tall: mat2x3f,
  last: f32,
}
@group(0) @binding(1) var<storage> data: Data;

@compute @workgroup_size(1)
fn main() {
  put_2f(vec2(data.triple.x, data.tail));
  put_2f(data.narrow[2]);
  put_3f(vec3(data.wide, data.after_wide, data.aligned));
  put_2f(data.triples[1].xz);
  let copy = data;
  put_2f(vec2(copy.tall[1].y, copy.last));
}
