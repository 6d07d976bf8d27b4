// Trap: an atomic is a statement in HLSL, so in a loop's test it must be repeated on each trip, and after `&&` skipped.
//> storage 1: 0 0
//> expect 1: 4 _
//> output 0: 3
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) buffer Data { uint tickets, untouched; };

void main() {
  uint trips = 0u;
  while (atomicAdd(tickets, 1u) < 3u) trips++;
  if (trips == 0u && atomicAdd(untouched, 1u) == 0u) trips = 99u;
  put(trips);
}
