// Trap: OpMemoryBarrier does not synchronise execution, so it may stand in divergent code, where a control barrier may
// not.
//> storage 1: 1 0 1 0
//> output 0: 10 _ 12 _
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) readonly buffer In { uint wanted[]; };
shared uint cells[4];

void main() {
  uint lane = gl_LocalInvocationIndex;
  if (wanted[lane] != 0u) {
    cells[lane] = 10u + lane;
    memoryBarrierShared();
    memoryBarrierBuffer();
    groupMemoryBarrier();
    memoryBarrier();
    resultCount = lane;
    put(cells[lane]);
  }
}
