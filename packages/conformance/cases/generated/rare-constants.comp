// Trap: constants that a target cannot spell or fold: an infinite initial value, a large operand of `trunc`, and an
// index past the length that a specialisation constant gives, in code that does not run.
//> storage 1: 0
//> override 0: 2
//> output 0: 0x7f800000    f32 3e38 -1e10    u32 5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint zero; };
layout(constant_id = 0) const uint count = 8u;
shared uint cells[count];
float farthest = 1.0 / 0.0;

void main() {
  put(farthest);
  vec2 large = vec2(3e38, -1e10);
  put(trunc(large));
  cells[0] = 5u;
  if (zero == 1u) cells[6] = 1u;
  put(cells[zero]);
}
