// Trap: once optimised these variables are phis, which change together.
//> storage 1: 4  1 2 3
//> output 0: 2 3 1    # four rotations of three are one
//>   3 5              # Fibonacci
//>   3 4              # the value of the trip before
//>   2 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count, x, y, z; };

void main() {
  uint a = x, b = y, c = z;
  for (uint i = 0u; i < count; i++) { uint t = a; a = b; b = c; c = t; }
  put(uvec3(a, b, c));
  a = 0u; b = x;
  for (uint i = 0u; i < count; i++) { uint t = a + b; a = b; b = t; }
  put(a); put(b);
  b = 0u;
  do { a = b; b++; } while (b < count);
  put(a); put(b);
  a = x; b = y;
  if (count > 1u) { uint t = a; a = b; b = t; }
  put(a); put(b);
}
