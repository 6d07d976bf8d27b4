// Trap: legal names collide with HLSL's keywords and intrinsics, some in any letter case, and the members of two
// constant buffers share one scope.
//> uniform 1: 1 2 3
//> uniform 2: 4
//> output 0: 1 2 3 4 5 6 7 8 f32 3 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform cbuffer { uint Pass, TECHNIQUE, value; } first;
layout(binding = 2) uniform Texture2D { uint value; } second;
struct matrix { uint vector, linear; };
uint register;

uint asuint(uint line) { return line + 1u; }
float lerp(float point) { return point + 1.0; }

void main() {
  put(first.Pass); put(first.TECHNIQUE); put(first.value); put(second.value);
  matrix float4 = matrix(second.value + 1u, 6u);
  register = asuint(float4.linear);
  uint groupshared = register + 1u;
  put(float4.vector); put(float4.linear); put(register); put(groupshared);
  float frac = lerp(float(first.TECHNIQUE)), mul = mix(0.0, 2.0, fract(frac + 0.5));
  put(frac); put(mul);
}
