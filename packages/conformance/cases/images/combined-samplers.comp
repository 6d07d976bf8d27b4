// Trap: a combined image sampler splits in two, in arrays and parameters too, and each half must keep its partner.
// At 1.25 a clamping sampler reads the second texel, and a repeating one the first.
//> texture 1[0] r32f 2d 2x1: f32 10 11
//> sampler 1[0] nearest
//> texture 1[1] r32f 2d 2x1: f32 20 21
//> sampler 1[1] nearest repeat
//> texture 2 r32f 2d 2x1: f32 30 32
//> sampler 2 linear
//> storage 3: f32 1.25 0.5
//> output 0: f32 11 20 32 ~31
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform sampler2D pair[2];
layout(binding = 2) uniform sampler2D single;
layout(binding = 3) readonly buffer In { float beyond, middle; };

float read(sampler2D source, float u) { return textureLod(source, vec2(u, 0.5), 0.0).x; }
float readBeyond(sampler2D source) { return read(source, beyond); }

void main() {
  put(readBeyond(pair[0])); put(readBeyond(pair[1])); put(readBeyond(single)); put(read(single, middle));
}
