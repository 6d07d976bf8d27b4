// Trap: WGSL cannot write infinity or NaN, alone or in a composite, and has no test for either.
//> storage 1: f32 1 inf -inf 0x7fc00000 0x7f7fffff u32 1
//> output 0: 0 0 0 1  0 1 1 0  0 0
//>   f32 inf  1 -inf  -inf 1  u32 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 mixed; float largest; uint one; };

const float infinity = 1.0 / 0.0;
const float limits[2] = float[](infinity, -infinity);

void main() {
  put(isnan(mixed)); put(isinf(mixed)); put(isinf(largest)); put(isnan(largest));
  put(infinity); put(vec2(1, -infinity)); put(limits[one]); put(min(infinity, mixed.x)); put(largest < infinity);
}
