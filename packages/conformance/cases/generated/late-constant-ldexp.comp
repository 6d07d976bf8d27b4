// Trap: FXC multiplies two powers of two as integers if it learns late that they are constant.
//> storage 1: f32 512
//> output 0: f32 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { float x; };
layout(local_size_x = 4) in;
shared int cells[4];

void main() {
  uint index = gl_LocalInvocationIndex;
  cells[index] = 0;
  barrier();
  float scaled = ldexp(x, (cells[min(index, 3u)] & 15) - 8);
  if (index == 0) put(scaled);
}
