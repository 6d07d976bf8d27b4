// Trap: NoContraction must reach the output, or the compiler may simplify (a + b) - a to b.
//> warned wgsl wgsl-min
//> storage 1: f32 16777216 1
//> output 0: f32 0    # 2^24 + 1 rounds to 2^24
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { float big, small; };

void main() {
  float a = big;
  precise float lost = (a + small) - a;
  put(lost);
}
