// Trap: HLSL's `*` on matrices is per component and `m[i]` is a row. With non-square operands a wrong order shows.
// a has the columns (1 2 3) (4 5 6), and b the columns (1 0) (2 1) (0 3).
//> storage 1: f32 1 2 3 _ 4 5 6 _  1 0 2 1 0 3  2 1  1 0 2 _
//> output 0: f32
//>   6 9 12  7 16                  # a * (2 1), (1 0 2) * a
//>   1 2 3  6 9 12  12 15 18       # a * b
//>   5 11  14 23                   # b * a
//>   1 4  2 5  3 6                 # transposed
//>   2 0 4  1 0 2                  # the outer product of (1 0 2) and (2 1)
//>   1 4 9  16 25 36               # per component
//>   3 6 9  12 15 18               # a * 2 + a
//>   4 5 6  3  -1 -2 -3 -4 -5 -6
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { mat2x3 a; mat3x2 b; vec2 u; vec3 v; };

void main() {
  put(a * u); put(v * a);
  put(a * b);
  put(b * a);
  put(transpose(a));
  put(outerProduct(v, u));
  put(matrixCompMult(a, a));
  put(a * u.x + a);
  mat2x3 copy = a;
  put(copy[1]); put(copy[0][2]); put(-copy);
}
