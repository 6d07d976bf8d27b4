// Trap: FXC rejects a zero divisor that its own folding exposes, even where the division is never reached.
//> storage 1: 12 0
//> output 0: 12 6 7
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint dividend, never; };

uint share(uint total, uint parts) { return total / parts + total % parts; }

void main() {
  for (uint parts = 0u; parts < 3u; parts++) {
    if (parts != never) put(share(dividend, parts));
  }
  uint zero = 0u;
  if (never != 0u) put(share(dividend, zero));
  put(7u);
}
