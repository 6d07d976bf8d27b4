// Trap: FXC rejects an index out of range that its own folding exposes, even where the access is never reached.
//> storage 1: 12 0
//> output 0: 13 14
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint first, never; };

uint pick(uint list[3], int at) { return list[at]; }

void main() {
  uint list[3] = {first, first + 1u, first + 2u};
  int beyond = 3;
  put(pick(list, 1));
  if (never != 0u) put(pick(list, beyond));
  put(pick(list, beyond - 1));
}
