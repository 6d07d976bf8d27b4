// Trap: a sampler either compares or does not in WGSL and HLSL, but one of Vulkan's may be used both ways, so long as
// the use that runs suits it. It gives 1 where the reference is less than the texel.
//> texture 1 d32f 2d 2x1: f32 0.25 0.75
//> sampler 2 nearest less
//> sampler 3 nearest repeat
//> push: 1 f32 1.25
//> output 0: f32 1 0.25    # The first sampler clamps to the second texel, and the other wraps to the first.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform texture2D depths;
layout(binding = 2) uniform sampler first;
layout(binding = 3) uniform sampler second;
layout(push_constant) uniform In { uint comparing; float u; };

float read(sampler how, bool compares) {
  if (compares) return textureLod(sampler2DShadow(depths, how), vec3(u, 0.5, 0.5), 0.0);
  return textureLod(sampler2D(depths, how), vec2(u, 0.5), 0.0).x;
}

void main() {
  put(read(first, comparing == 1u)); put(read(second, comparing == 2u));
}
