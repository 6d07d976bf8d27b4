// Trap: a storage texture needs a format and an access mode in WGSL, which has none that is a cube. Here one has no
// format, and none says that it is only read.
//> image 1 rgba32f 2d 1x1: f32 1 2 3 4
//> image 2 rgba32f 2d 1x1: f32 0*4
//> expect 2: f32 4 3 2 1
//> image 3 r32ui cube 1x1x6: 10..15
//> expect 3: 10 14 12 13 14 15
//> output 0: 1 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1, rgba32f) uniform image2D source;
layout(binding = 2) writeonly uniform image2D unformatted;
layout(binding = 3, r32ui) uniform uimageCube faces;

void main() {
  imageStore(unformatted, ivec2(0), imageLoad(source, ivec2(0)).wzyx);
  imageStore(faces, ivec3(0, 0, 1), imageLoad(faces, ivec3(0, 0, 4)));
  put(imageSize(faces));
}
