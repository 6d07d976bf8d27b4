// Trap: RoundEven ties to even, Fract is x - floor(x) below zero too, and Modf's parts both keep the sign.
//> storage 1: f32 2.5 3.5 -2.5 -1.25  2.25 2.75 -2.25 -2.75
//> output 0: f32
//>   2 4 -2 -1  2 3 -2 -3       # roundEven, round
//>   2 3 -3 -2  3 4 -2 -1       # floor, ceil
//>   2 3 -2 -1  0.5 0.5 0.5 0.75
//>   0.5 0.5 -0.5 -0.25  2 3 -2 -1  -0.75 -2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 a, b; };

void main() {
  put(roundEven(a)); put(round(b));
  put(floor(a)); put(ceil(a));
  put(trunc(a)); put(fract(a));
  vec4 whole;
  put(modf(a, whole)); put(whole);
  put(modf(b.w, whole.y)); put(whole.y);
}
