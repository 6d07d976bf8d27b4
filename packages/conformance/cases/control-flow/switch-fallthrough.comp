// Trap: cases fall through, also into and out of a default in the middle, and FXC refuses that (X3533).
// Each body appends its digit.
//> storage 1: i32 5 -1 9 2 7 3 4 8
//> output 0: 1234 234 34 4 5 56 6 6
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int selectors[]; };

void main() {
  for (int i = 0; i < 8; i++) {
    uint trace = 0u;
    switch (selectors[i]) {
      case 5: trace = trace * 10u + 1u;
      case -1: trace = trace * 10u + 2u;
      default: trace = trace * 10u + 3u;
      case 2: trace = trace * 10u + 4u; break;
      case 7:
      case 3:
        trace = trace * 10u + 5u;
        if (selectors[i] == 7) break;
      case 4:
      case 8: trace = trace * 10u + 6u;
    }
    put(trace);
  }
}
