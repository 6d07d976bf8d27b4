// Trap: a loop's update may hold calls and branches, and runs after `continue` but not after `break`, nor at the start.
//> storage 1: 9
//> output 0: 0 100  101  3 103  4 104  6    # the steps are 1, 2, 1, 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint limit; };

uint step1(uint i) { put(100u + i); return i % 3u == 0u ? 1u : 2u; }

void main() {
  for (uint i = 0u; i < limit; i += i < 50u ? step1(i) : step1(0u)) {
    switch (i) { case 1u: continue; }
    put(i);
    if (i == 6u) break;
  }
}
