// Trap: WGSL has no texel buffers, so an index must find its texel in the rows of a 2D texture.
//> texels 1 rgba32f: f32 0..23
//> storage_texels 2 r32ui: 10 20 30 40
//> push: 3
//> expect 2: 10 20 41 40
//> output 0: f32 12 13 14 15  16 u32 6 4
#version 450
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform textureBuffer source;
layout(binding = 2, r32ui) uniform uimageBuffer target;
layout(push_constant) uniform Indices { int three; };

void main() {
  put(texelFetch(source, three)); put(texelFetch(source, 4).x); put(textureSize(source)); put(imageSize(target));
  imageStore(target, 2, imageLoad(target, three) + 1u);
}
