// Trap: NMin, NMax and NClamp give the operand that is not NaN, and FXC folds `isnan` away unless it is told not to.
//> storage 1: f32 nan 3 1 -inf  2 nan 5 inf
//> output 0: f32 2 3 1 -inf  2 3 5 inf
//>   1 3 3               # clamp(NaN, 1, 3), clamp(5, 1, 3), clamp(3, NaN, 5)
//>   u32 1 0 0 0  0 0 0 1  1 0
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32); // Keep NaN and -0.
spirv_instruction(set = "GLSL.std.450", id = 79) vec4 nMin(vec4 a, vec4 b);
spirv_instruction(set = "GLSL.std.450", id = 80) vec4 nMax(vec4 a, vec4 b);
spirv_instruction(set = "GLSL.std.450", id = 81) float nClamp(float x, float low, float high);
layout(binding = 1) readonly buffer In { vec4 a, b; };

void main() {
  put(nMin(a, b)); put(nMax(a, b));
  put(nClamp(a.x, a.z, a.y)); put(nClamp(b.z, a.z, a.y)); put(nClamp(a.y, a.x, b.z));
  put(isnan(a)); put(isinf(a)); put(isnan(b.y)); put(isinf(b.y));
}
