// Trap: WGSL has no arrays of textures or samplers, so an index that is known only at run time must choose among
// bindings, in a callee too. At 1.25 a clamping sampler reads the second texel, and a repeating one the first.
//> refused hlsl-5.0
//> texture 1[0] r32f 2d 2x1: f32 10 11
//> texture 1[1] r32f 2d 2x1: f32 20 21
//> texture 1[2] r32f 2d 3x1: f32 30 31 32
//> sampler 2[0] nearest
//> sampler 2[1] nearest repeat
//> image 3[0] r32ui 2d 1x1: 7
//> image 3[1] r32ui 2d 1x1: 8
//> expect 3[1]: 107
//> push: i32 0 1 2
//> output 0: f32 11 20 32  31 u32 3  f32 21 10
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_samplerless_texture_functions : require
#include "../put.glsl"

layout(binding = 1) uniform texture2D maps[3];
layout(binding = 2) uniform sampler modes[2];
layout(binding = 3, r32ui) uniform uimage2D cells[2];
layout(push_constant) uniform In { int zero, one, two; };

float beyond(texture2D map, sampler mode) { return textureLod(sampler2D(map, mode), vec2(1.25, 0.5), 0.0).x; }

void main() {
  for (int index = 0; index <= two; index++) put(beyond(maps[index], modes[index & 1]));
  put(texelFetch(maps[two], ivec2(1, 0), 0).x); put(textureSize(maps[two], 0).x);
  put(beyond(maps[one], modes[0])); put(beyond(maps[0], modes[one]));
  imageStore(cells[one], ivec2(0), imageLoad(cells[zero], ivec2(0)) + 100u);
}
