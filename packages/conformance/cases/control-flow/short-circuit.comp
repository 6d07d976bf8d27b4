// Trap: FXC evaluates both sides of `&&`, `||` and `?:`, so a side with an effect needs an `if`.
//> storage 1: 0 1
//> output 0: 0  1  3 1  4 0  6 60  8 9 100
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { bool no, yes; };

bool note(uint mark, bool result) { put(mark); return result; }
uint times10(uint mark) { put(mark); return 10u * mark; }

void main() {
  put(no && note(1u, true));
  put(yes || note(2u, true));
  put(yes && note(3u, true));
  put(no || note(4u, false));
  put(no ? times10(5u) : times10(6u));
  if (no) put(7u);
  else if (note(8u, no)) put(200u);
  else if (note(9u, yes)) put(100u);
  else if (note(10u, yes)) put(300u);
}
