// Trap: the bindings that the WGSL writer prefers for a split sampler, an array's element and push constants are taken.
//> texture 1 r32f 2d 1x1: f32 1
//> sampler 1 nearest
//> storage 2[0]: f32 2
//> storage 2[1]: f32 3
//> storage 133: f32 4
//> storage 501: f32 5
//> storage 999: f32 6
//> push: f32 7
//> output 0: f32 1..7
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform sampler2D combined;
layout(binding = 2) readonly buffer Pair { float value; } pair[2];
layout(binding = 133) readonly buffer A { float a; };
layout(binding = 501) readonly buffer B { float b; };
layout(binding = 999) readonly buffer C { float c; };
layout(push_constant) uniform Push { float pushed; };

void main() {
  put(textureLod(combined, vec2(0.5), 0.0).x); put(pair[0].value); put(pair[1].value);
  put(a); put(b); put(c); put(pushed);
}
