// Trap: GLSL's barrier orders only shared memory, so a buffer's fence that is left out of a branch must join it.
//> storage 1: 0
//> expect 1: 7
//> output 0: 7 8 9 10
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) coherent buffer Io { uint passed; };

void main() {
  uint lane = gl_LocalInvocationIndex;
  if (lane == 3u) {
    passed = 7u;
    memoryBarrierBuffer();
  }
  barrier();
  results[lane] = passed + lane;
}
