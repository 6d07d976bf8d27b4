// Trap: a case that changes the selector's variable must still fall through, and a shared body runs once.
//> storage 1: 0 1 2
//> output 0: 11 10 100
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) buffer In { uint selectors[]; };

void main() {
  for (int i = 0; i < 3; i++) {
    uint selector = selectors[i], sum = 0u;
    switch (selector) {
      case 0u: selector = 2u; sum += 1u;
      case 1u: selector = 2u; sum += 10u; break;
      case 2u: sum += 100u; break;
    }
    put(sum);
  }
}
