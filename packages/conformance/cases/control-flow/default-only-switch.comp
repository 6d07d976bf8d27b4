// Trap: FXC miscompiles a switch with only a default. As a one-trip loop, its `continue` must reach the real loop.
//> storage 1: 4
//> output 0: 10 90  91  13 93
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count; };

void main() {
  for (uint i = 0u; i < count; i++) {
    switch (i) {
      default:
        if (i == 1u) break;
        if (i == 2u) continue;
        put(10u + i);
    }
    put(90u + i);
  }
}
