// Trap: RowMajor reaches through arrays, a column is then strided, and non-square sizes swap. Each word holds its
// index.
//> uniform 1: f32 0..63
//> push: 1
//> output 0: f32 0 4 8 1 5 9    # tall: three rows of two
//>   12 16 13 17 14 18  20      # wide: two rows of three
//>   36 40 44 37 41 45 38 42 46 39 43 47    # list[1]
//>   48 49 52 53  56 60 57 61   # the same shape both ways
//>   13 17  9  38 42 46  29
//>   1 9 17  28 30 32           # tall * (1 1), (1 1) * wide
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1, row_major) uniform Block {
  mat2x3 tall; mat3x2 wide; float a; mat4x3 list[2];
  layout(column_major) mat2 byColumns; mat2 byRows;
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(tall);
  put(wide); put(a);
  put(list[one]);
  put(byColumns); put(byRows);
  put(wide[one]); put(tall[one][one + 1]); put(list[one][one + 1]); put(list[0][1][one]);
  put(tall * vec2(one)); put(vec2(one) * wide);
}
