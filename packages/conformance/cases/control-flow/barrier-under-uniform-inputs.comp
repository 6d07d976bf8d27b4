// Trap: WGSL takes a barrier only under conditions that it can prove uniform, and a built-in that is copied to a private
// variable is not. Group g rotates its cells g + 1 times; the third returns first.
//> workgroups 3
//> storage 1: 1
//> push: 2
//> output 0: 1 2 3 0  12 13 10 11  _*4
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) readonly buffer In { uint extraTurns; };
layout(push_constant) uniform Push { uint idleGroup; };
shared uint cells[4];

void rotate() {
  barrier();
  uint next = cells[(gl_LocalInvocationIndex + 1u) % 4u];
  barrier();
  cells[gl_LocalInvocationIndex] = next;
}

void rotateByGroup() {
  for (uint turn = 0u; turn < gl_WorkGroupID.x + extraTurns; turn++) rotate();
}

void main() {
  if (gl_WorkGroupID.x == idleGroup) return;
  cells[gl_LocalInvocationIndex] = 10u * gl_WorkGroupID.x + gl_LocalInvocationIndex;
  if (gl_NumWorkGroups.x > 1u) rotateByGroup();
  results[gl_GlobalInvocationID.x] = cells[gl_LocalInvocationIndex];
}
