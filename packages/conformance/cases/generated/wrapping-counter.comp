// Trap: signed integers wrap around. DXC assumes that they do not, and FXC that `abs` is never negative.
//> storage 1: i32 2147483647 -2147483648
//> output 0: i32 2147483646 2147483647 0 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int greatest, least; };

void main() {
  for (int i = greatest & 0x7ffffffc | 2; i > 0; i++) put(i);
  put(int(greatest + 1 > greatest));
  put(int(abs(least) < 0));
}
