// Trap: Modf and Frexp also have forms that write their second result through a pointer.
//> storage 1: f32 -12.5
//> output 0: f32 -0.5 -12  -0.78125 i32 4
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(set = "GLSL.std.450", id = 35) float modfTo(float x, spirv_by_reference float whole);
spirv_instruction(set = "GLSL.std.450", id = 51) float frexpTo(float x, spirv_by_reference int exponent);
layout(binding = 1) readonly buffer In { float value; };

void main() {
  float whole;
  int exponent;
  put(modfTo(value, whole)); put(whole);
  put(frexpTo(value, exponent)); put(exponent);
}
