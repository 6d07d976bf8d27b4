// Trap: FXC reads a float vector at a run-time index with a dot product, where one infinity makes every result NaN.
//> storage 1: f32 inf 2 3 4 u32 1
//> output 0: f32 2 3 4 inf 2
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32); // Keep infinities.
layout(binding = 1) readonly buffer In { vec4 v; uint one; };

void main() {
  vec4 copy = v;
  mat2 m = mat2(v.xy, v.zw);
  put(copy[one]); put(m[one]); put(m[one - 1u]);
}
