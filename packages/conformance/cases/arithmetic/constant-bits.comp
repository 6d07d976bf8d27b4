// Trap: constants are bits. Each must be printed so that it reads back the same, the smallest integer included.
//> storage 1: f32 1 i32 2 0
//> output 0:
//>   0x80000000 0x7f800000 0xff800000 0x7f7fffff 0x00800000    # -0, infinities, largest and smallest normal
//>   0x3dcccccd 0x3f800001 0x4b800001 0x501502f9               # 0.1, 1 + 2^-23, 2^24 + 2, 1e10
//>   f32 nan i32 -1073741824 -1 u32 2147483647 1
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32); // Keep NaN and -0.
layout(binding = 1) readonly buffer In { float one; int two, zero; };
const float table[] = {
  -0.0, uintBitsToFloat(0x7f800000u), uintBitsToFloat(0xff800000u), 3.4028234664e38, 1.17549435082e-38,
  0.1, 1.00000011920929, 16777218.0, 1e10,
};

void main() {
  for (int i = zero; i < 9; i++) put(table[i]);
  put(one * uintBitsToFloat(0x7fc00000u));
  put((-2147483647 - 1) / two); put((-2147483647 - 1) >> (29 + two));
  put(4294967295u / uint(two)); put(uint(two) < 0x80000000u);
}
