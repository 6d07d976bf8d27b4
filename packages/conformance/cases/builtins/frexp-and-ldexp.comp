// Trap: HLSL's `frexp` gives a float exponent and loses the sign, and its `ldexp` takes a float.
//> storage 1: f32 8 -12 0.15625 0 i32 3 -2 10 5
//> output 0: f32 0.5 -0.75 0.625 0 i32 4 4 -2 0
//>   f32 -0.75 i32 4
//>   f32 64 -3 160 0  -3
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 v; ivec4 powers; };

void main() {
  ivec4 exponents;
  put(frexp(v, exponents)); put(exponents);
  put(frexp(v.y, exponents.z)); put(exponents.z);
  put(ldexp(v, powers)); put(ldexp(v.y, powers.y));
}
