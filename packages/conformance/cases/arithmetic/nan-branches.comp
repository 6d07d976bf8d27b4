// Trap: to negate a float comparison, as for an empty `then` or a loop's exit, is not to flip its operator: on NaN
// `a < b` and `a >= b` are both false. And GLSL's `!=` is unordered.
//> storage 1: f32 nan 1
//> output 0: 1 2 3 0 1 0
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32); // Keep NaN and -0.
layout(binding = 1) readonly buffer In { float unknown, one; };

void main() {
  if (!(unknown < one)) put(1u);
  if (unknown >= one) {} else put(2u);
  uint trips = 0u;
  while (true) {
    if (unknown > one || trips == 3u) break;
    trips++;
  }
  put(trips);
  for (trips = 0u; unknown < one; trips++) if (trips == 5u) break;
  put(trips);
  put(unknown != one);
  put(unknown == unknown);
}
