// Trap: a value that all invocations load from workgroup memory after a barrier is uniform, but WGSL sees that only
// through `workgroupUniformLoad`. The cells are rotated three times.
//> storage 1: 3
//> output 0: 3 0 1 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) readonly buffer In { uint wanted; };
shared uint turns, cells[4];

void main() {
  uint lane = gl_LocalInvocationIndex;
  cells[lane] = lane;
  if (lane == 0u) turns = wanted;
  barrier();
  uint count = turns;
  for (uint turn = 0u; turn < count; turn++) {
    uint next = cells[(lane + 1u) % 4u];
    barrier();
    cells[lane] = next;
    barrier();
  }
  results[lane] = cells[lane];
}
