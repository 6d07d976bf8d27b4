// Trap: two-row columns lie 8 bytes apart, which neither a constant buffer nor std140 allows. Each word holds its
// index.
//> uniform 1: f32 0..39
//> push: 1
//> output 0: f32 0  2 3 4 5  6 7 8 9 10 11    # two at 2, wide at 6
//>   18 19 20 21 22 23                        # list at 12, 18
//>   24 26 28 25 27 29                        # rows: three rows of two at 24
//>   34 36 35 37                              # rowList at 30, 34
//>   8 9  23  25 27 29  36
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

layout(binding = 1, std430) uniform Block {
  float a; mat2 two; mat3x2 wide; mat3x2 list[2];
  layout(row_major) mat2x3 rows; layout(row_major) mat2 rowList[2];
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(a); put(two); put(wide);
  put(list[one]);
  put(rows);
  put(rowList[one]);
  put(wide[one]); put(list[one][one + 1][one]); put(rows[one]); put(rowList[one][0][one]);
}
