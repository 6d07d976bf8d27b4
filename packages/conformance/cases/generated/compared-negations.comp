// Trap: FXC takes -a < -b for a < b, also where it finds the negations by itself.
//> storage 1: i32 3 5 -7
//> output 0: 0 1 0 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int a, b, c; };

bool isLess(int left, int right) { return left < right; }

void main() {
  put(-a < -b ? 1 : 0);
  put(isLess(0 - b, a * -1) ? 1 : 0);
  put(-(a & 7) < 29 / min(c, -2) ? 1 : 0);
  put(greaterThanEqual(-ivec2(a, c), -ivec2(b, b)).x ? 1 : 0);
}
