// Trap: a texture that is compared is a depth texture in WGSL, whose reads give one scalar and take neither gradients
// nor a level that is a float.
//> texture 1 d32f 2d 2x2 levels=2: f32 0.125 0.375 0.625 0.875  0.5
//> sampler 2 nearest less
//> sampler 3 nearest
//> push: f32 0.75 0.25 0.75
//> output 0: f32 1  0.375 0.5 0.5 0.5  0.625 0.875 0.375 0.125  0.625
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform texture2D depths;
layout(binding = 2) uniform samplerShadow comparing;
layout(binding = 3) uniform sampler reading;
layout(push_constant) uniform In { vec2 point; float nearlyOne; };

#define PLAIN sampler2D(depths, reading)

void main() {
  put(textureLod(sampler2DShadow(depths, comparing), vec3(point, 0.25), 0.0));
  put(textureLod(PLAIN, point, 0.0).x); put(textureLod(PLAIN, point, 1.0).x); put(textureLod(PLAIN, point, nearlyOne).x);
  put(textureGrad(PLAIN, point, vec2(1, 0), vec2(0, 1)).x);
  put(textureGather(PLAIN, vec2(0.5)));
  put(texelFetch(PLAIN, ivec2(0, 1), 0).x);
}
