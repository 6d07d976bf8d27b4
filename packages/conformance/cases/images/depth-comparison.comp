// Trap: comparison is inferred from use, through function parameters and per variable; one texture is both compared and
// read; and Proj divides the reference too. The sampler gives 1 where the reference is less than the texel.
//> texture 1 d32f 2d 2x2: f32 0.125 0.375 0.625 0.875
//> sampler 2 nearest less
//> sampler 3 nearest
//> texture 4 d32f 2d 1x1: f32 0.75
//> sampler 4 nearest less
//> push: f32 0.25 0.75 0.5
//> output 0: f32 1 0    # against texels (0, 1) and (1, 0)
//>   0.625  1 1 0 0
//>   1                  # 2 / 4 is less than 0.75, and 2 is not
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform texture2D depths;
layout(binding = 2) uniform samplerShadow comparing;
layout(binding = 3) uniform sampler reading;
layout(binding = 4) uniform sampler2DShadow combined;
layout(push_constant) uniform In { vec2 point; float reference; };

float lit(texture2D map, samplerShadow how, vec2 at) {
  return textureLod(sampler2DShadow(map, how), vec3(at, reference), 0.0);
}

void main() {
  put(lit(depths, comparing, point)); put(lit(depths, comparing, point.yx));
  put(textureLod(sampler2D(depths, reading), point, 0.0).x);
  put(textureGather(sampler2DShadow(depths, comparing), vec2(0.5), reference));
  put(textureProjLod(combined, vec4(point, reference, 1) * 4.0, 0.0));
}
