// Trap: a store takes four components whatever the format, and a load is a snapshot.
//> image 1 r32f 2d 2x1: f32 1 2
//> image 2 r32i 2d_array 2x1x2: i32 5*4
//> image 3 r32ui 3d 1x1x2: 5 6
//> image 4 rgba8 2d 1x1: 0
//> push: 1
//> expect 1: f32 2 1
//> expect 2: i32 _ 9 _ _
//> expect 3: 7 6
//> expect 4: 0xff3300ff
//> output 0: 2 1  2 1 2  1 1 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1, r32f) uniform image2D colors;
layout(binding = 2, r32i) uniform iimage2DArray layers;
layout(binding = 3, r32ui) uniform uimage3D volume;
layout(binding = 4, rgba8) uniform writeonly image2D bytes;
layout(push_constant) uniform Indices { int one; };

void main() {
  vec4 left = imageLoad(colors, ivec2(0)), right = imageLoad(colors, ivec2(one, 0));
  imageStore(colors, ivec2(0), right);
  imageStore(colors, ivec2(one, 0), left);
  imageStore(layers, ivec3(one, 0, 0), ivec4(9, 8, 7, 6));
  imageStore(bytes, ivec2(0), vec4(one, 0, 0.2, one));
  imageStore(volume, ivec3(0), imageLoad(volume, ivec3(0, 0, one)) + 1u);
  put(imageSize(colors)); put(imageSize(layers)); put(imageSize(volume));
}
