// Trap: an array of resources takes a register for each element, so its neighbour's binding is no longer free.
//> storage 1[0]: 10
//> storage 1[1]: 11 0
//> storage 2: 20
//> storage 3[0]: 30
//> storage 3[1]: 31
//> storage 4: 40
//> expect 3[1]: 42
//> output 0: 10 11 20 30 40 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer Source { uint values[]; } sources[2];
layout(binding = 2) readonly buffer AfterSources { uint afterSources; };
layout(binding = 3) buffer Target { uint value; } targets[2];
layout(binding = 4) buffer AfterTargets { uint afterTargets; };

void main() {
  put(sources[0].values[0]); put(sources[1].values[0]); put(afterSources); put(targets[0].value); put(afterTargets);
  atomicAdd(targets[1].value, sources[1].values[0]);
  put(sources[1].values.length());
}
