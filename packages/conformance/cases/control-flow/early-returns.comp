// Trap: the optimiser merges returns with one-case switches and flags, which gives exits through several levels.
//> storage 1: 3  5 0 7 99
//> output 0: 12 0 21 1000 77    # where 3 * i + j is the target: 10 * i + j
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint size, targets[]; };

uint find(uint target) {
  for (uint i = 0u; i < size; i++) {
    for (uint j = 0u; j < size; j++) {
      switch (i * size + j - target) {
        case 0u: return 10u * i + j;
        case 50u: return 2000u;
      }
    }
  }
  return 1000u;
}

void main() {
  for (int i = 0; i < 4; i++) put(find(targets[i]));
  put(77u);
  if (size == 3u) return;
  put(88u);
}
