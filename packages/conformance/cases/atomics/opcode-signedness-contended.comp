// Trap: a minimum against the signedness of its variable must still be atomic. 64 invocations offer -32 to 31.
//> output 0: i32 -32 31
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 236) uint sMin(spirv_by_reference uint cell, uint scope, uint semantics, uint value);
spirv_instruction(id = 238) uint sMax(spirv_by_reference uint cell, uint scope, uint semantics, uint value);
layout(local_size_x = 64) in;
shared uint cells[2];

void main() {
  uint lane = gl_LocalInvocationIndex;
  if (lane < 2u) cells[lane] = 0u;
  barrier();
  sMin(cells[0], 2u, 0u, (lane ^ 21u) - 32u);
  sMax(cells[1], 2u, 0u, (lane ^ 21u) - 32u);
  barrier();
  if (lane == 0u) { put(cells[0]); put(cells[1]); }
}
