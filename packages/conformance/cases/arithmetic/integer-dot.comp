// Trap: an integer dot product needs expanding, and must not go through floats.
//> storage 1: i32 16777217 -2 3 _  1 5 2 _
//> output 0: i32 16777213
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6019, 6016], id = 4450)
int sDot(ivec3 a, ivec3 b);
layout(binding = 1) readonly buffer In { ivec3 a, b; };

void main() {
  put(sDot(a, b));
}
