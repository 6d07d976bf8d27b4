// Trap: SMod takes the divisor's sign and SRem the dividend's, and neither may go through floats, which are wrong above
// 2^24. HLSL's `%` is SRem.
//> storage 1: i32 7 3  -7 3  7 -3  -7 -3  -6 3  6 -3  2147483647 16777217  -2147483648 2147483647
//> output 0: i32              # quotient, modulus, remainder
//>   2 1 1  -2 2 -1  -2 -2 1  2 -1 -1
//>   -2 0 0  -2 0 0           # an exact multiple needs no correction
//>   127 16777088 16777088    # 2^31 - 1 - 127 * (2^24 + 1) = 2^24 - 128
//>   -1 2147483646 -1
//>   2 -2  -1 1               # the second and third pair as vectors: modulus, remainder
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 138) int sRem(int a, int b);
spirv_instruction(id = 138) ivec2 sRem(ivec2 a, ivec2 b);
layout(binding = 1) readonly buffer In { ivec2 pairs[]; };

void main() {
  for (int i = 0; i < 8; i++) {
    int a = pairs[i].x, b = pairs[i].y;
    put(ivec3(a / b, a % b, sRem(a, b)));
  }
  ivec2 a = ivec2(pairs[1].x, pairs[2].x), b = ivec2(pairs[1].y, pairs[2].y);
  put(a % b);
  put(sRem(a, b));
}
