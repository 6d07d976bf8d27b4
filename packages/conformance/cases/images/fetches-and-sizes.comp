// Trap: `Load` carries the level in its coordinate, after any layer, and sizes come through out parameters.
// Each texel holds its own index.
//> texture 1 r32f 2d 4x2 levels=2: f32 0..9
//> texture 2 r32ui 2d_array 2x2x3 levels=2: 0..14
//> texture 3 r32i 3d 2x2x2: i32 0..-7
//> texture 4 r32f 1d 4 levels=2: f32 0..5
//> texture 5 r32f 1d_array 2x1x3: f32 0..5
//> push: 1
//> output 0: f32 5 0 0 1  9 6  u32 9 13  i32 -6  f32 5 5
//>   u32 4 2  2 1  2  1 1 3  2 2 2  2  2 3
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_samplerless_texture_functions : require
#include "../put.glsl"

layout(binding = 1) uniform texture2D plane;
layout(binding = 2) uniform utexture2DArray layers;
layout(binding = 3) uniform itexture3D volume;
layout(binding = 4) uniform texture1D strip;
layout(binding = 5) uniform texture1DArray strips;
layout(push_constant) uniform Indices { int one; };

void main() {
  put(texelFetch(plane, ivec2(one), 0));
  put(texelFetch(plane, ivec2(one, 0), one).x); put(texelFetchOffset(plane, ivec2(one, 0), 0, ivec2(1, 1)).x);
  put(texelFetch(layers, ivec3(one, 0, 2), 0).x); put(texelFetch(layers, ivec3(0, 0, one), one).x);
  put(texelFetch(volume, ivec3(0, one, one), 0).x);
  put(texelFetch(strip, one, one).x); put(texelFetch(strips, ivec2(one, 2), 0).x);
  put(textureSize(plane, 0)); put(textureSize(plane, one)); put(textureQueryLevels(plane));
  put(textureSize(layers, one)); put(textureSize(volume, 0)); put(textureSize(strip, one)); put(textureSize(strips, 0));
}
