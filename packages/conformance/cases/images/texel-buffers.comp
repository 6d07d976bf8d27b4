// Trap: a texel buffer's `Load` takes no level, and its size counts texels.
//> refused wgsl wgsl-min
//> texels 1 rgba32f: f32 0..11
//> storage_texels 2 r32ui: 10 20
//> push: 1
//> expect 2: 20 21
//> output 0: f32 4 5 6 7 u32 3 2 20
#version 450
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform textureBuffer source;
layout(binding = 2, r32ui) uniform uimageBuffer target;
layout(push_constant) uniform Indices { int one; };

void main() {
  put(texelFetch(source, one)); put(textureSize(source)); put(imageSize(target));
  imageStore(target, 0, imageLoad(target, one));
  put(imageAtomicAdd(target, one, 1u));
}
