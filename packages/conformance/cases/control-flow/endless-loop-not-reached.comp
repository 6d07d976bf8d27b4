// Trap: FXC and DXC refuse a loop that they find endless, even where it is never reached.
//> storage 1: 0
//> output 0: 1 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint never; };

void main() {
  put(1u);
  if (never == 1u) for (;;) put(9u);
  bool stops = false;
  if (never == 2u) while (!stops) put(9u);
  while (never == 3u) put(9u);
  put(2u);
}
