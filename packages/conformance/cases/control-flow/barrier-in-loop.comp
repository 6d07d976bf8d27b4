// Trap: `while (true)` hides from FXC that a barrier in a loop is uniform.
//> uniform 1: 4
//> output 0: 36 35 33 30 26 21 15 8    # the sums from each place to the end of 1..8
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 8) in;
layout(binding = 1) uniform In { uint lastStride; };
shared uint sums[8];

void main() {
  uint lane = gl_LocalInvocationIndex;
  sums[lane] = lane + 1u;
  for (uint stride = 1u; stride <= lastStride; stride *= 2u) {
    barrier();
    uint later = lane + stride < 8u ? sums[lane + stride] : 0u;
    barrier();
    sums[lane] += later;
  }
  resultCount = lane;
  put(sums[lane]);
}
