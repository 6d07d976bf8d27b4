// Trap: a matrix is built from columns, constants too, and a square one hides no transposition from a product.
//> storage 1: f32 1 2 3 4 i32 1
//> output 0: f32 7 10  5 11  7 10 15 22    # m * (1 2), (1 2) * m, m * m
//>   23 34  19 43                          # constant matrices with (5 6), on each side
//>   4 5 6  6                              # a constant's column, by a run-time index
//>   1 2 0  3 4 0  0 0 1  2 0 0 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 v; int one; };
const mat2x3 table = mat2x3(1, 2, 3, 4, 5, 6);

void main() {
  mat2 m = mat2(v.xy, v.zw);
  put(m * v.xy); put(v.xy * m); put(m * m);
  put(mat2(1, 2, 3, 4) * (v.xy + 4.0)); put((v.xy + 4.0) * mat2(-1, 4, 5, 3));
  put(table[one]); put(table[one][one + 1]);
  put(mat3(m)); put(mat2(v.y));
}
