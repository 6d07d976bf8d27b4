// Trap: `break` and `continue` of a loop inside a switch belong to that loop, and need no flag.
//> storage 1: 3 5
//> output 0: 0 2 50 90  2  90
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint outerCount, innerCount; };

void main() {
  for (uint i = 0u; i < outerCount; i++) {
    switch (i) {
      case 0u:
      case 1u:
        for (uint j = 2u * i; j < innerCount; j++) {
          if (j == 1u) continue;
          if (j == 3u) break;
          put(j);
        }
        if (i == 1u) continue;
        put(50u);
        break;
    }
    put(90u);
  }
}
