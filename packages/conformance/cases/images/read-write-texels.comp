// Trap: a load of all four channels is a snapshot. WebGPU reads and writes such a format only with a feature.
//> image 1 rgba32f 2d 2x1: f32 1..8
//> push: 1
//> expect 1: f32 5 6 7 8  1 2 3 4
//> output 0: 2 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1, rgba32f) uniform image2D colors;
layout(push_constant) uniform Indices { int one; };

void main() {
  vec4 left = imageLoad(colors, ivec2(0)), right = imageLoad(colors, ivec2(one, 0));
  imageStore(colors, ivec2(0), right);
  imageStore(colors, ivec2(one, 0), left);
  put(imageSize(colors));
}
