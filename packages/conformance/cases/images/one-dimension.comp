// Trap: WGSL's 1D textures have no levels and no layers, and only a fragment shader can sample one.
//> texture 1 r32f 1d 4 levels=2: f32 10..13 20 21
//> sampler 1 nearest
//> texture 2 r32f 1d_array 2x1x2: f32 30 31 40 41
//> sampler 2 nearest
//> texture 3 r32f 1d 2: f32 50 51
//> sampler 3 nearest
//> push: f32 0.625 i32 1
//> output 0: f32 12 21 11 20  41 40  51  u32 2  2 2  2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform sampler1D ramp;
layout(binding = 2) uniform sampler1DArray ramps;
layout(binding = 3) uniform sampler1D fetched;
layout(push_constant) uniform In { float u; int one; };

void main() {
  put(textureLod(ramp, u, 0.0).x); put(textureLod(ramp, u, 1.0).x); put(textureLodOffset(ramp, u, 0.0, -1).x);
  put(texelFetch(ramp, 0, one).x);
  put(textureLod(ramps, vec2(u, one), 0.0).x); put(texelFetch(ramps, ivec2(0, one), 0).x);
  put(texelFetch(fetched, one, 0).x);
  put(textureSize(ramp, one)); put(textureSize(ramps, 0)); put(textureSize(fetched, 0));
}
