// Trap: a load of workgroup memory may not move past a barrier, though this invocation stores nothing there.
//> storage 1: 10 20 30 40
//> output 0: 20 21  30 31  40 41  10 11
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) readonly buffer In { uint values[]; };
shared uint cells[4];

void main() {
  uint lane = gl_LocalInvocationIndex, neighbour = (lane + 1u) % 4u;
  cells[lane] = values[lane];
  barrier();
  uint before = cells[neighbour];
  barrier();
  cells[lane] += 1u;
  barrier();
  resultCount = 2u * lane;
  put(before); put(cells[neighbour]);
}
