// Trap: QuantizeToF16 gives infinity on overflow, where Direct3D's `f32tof16` stops at the largest half.
//> storage 1: f32 1.5 -65504 1e10 -1e10  1e-10
//> output 0: f32 1.5 -65504 inf -inf  ~0
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32); // Keep NaN and -0.
spirv_instruction(id = 116) vec4 quantize(vec4 v);
spirv_instruction(id = 116) float quantize(float v);
layout(binding = 1) readonly buffer In { vec4 v; float tiny; };

void main() {
  put(quantize(v)); put(quantize(tiny));
}
