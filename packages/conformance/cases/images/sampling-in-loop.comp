// Trap: sampling in a loop of varying length must not force FXC to unroll it.
//> texture 1 r32f 2d 4x1: f32 1 2 4 8
//> sampler 1 nearest
//> storage 2: 3
//> output 0: f32 7
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform sampler2D strip;
layout(binding = 2) readonly buffer In { uint count; };

void main() {
  float sum = 0.0;
  for (uint i = 0u; i < count; i++) sum += texture(strip, vec2((float(i) + 0.5) / 4.0, 0.5)).x;
  put(sum);
}
