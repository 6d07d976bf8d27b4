// Trap: the geometric functions take scalars too, where HLSL's want vectors.
//> storage 1: f32 -3 1 0.5
//> output 0: f32 ~3 ~4 ~-1 3 -3 3 ~-1    # refract(-1, 1, 1/2) = -1/2 - (-1/2 + 1)
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { float a, one, ratio; };

void main() {
  put(length(a)); put(distance(a, one)); put(normalize(a));
  put(faceforward(a, one, one)); put(faceforward(a, a, one));
  put(reflect(a, one)); put(refract(-one, one, ratio));
}
