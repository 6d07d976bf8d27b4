// Trap: HLSL has no `inverse`. None of these matrices is symmetric, so a transposed result shows.
// The largest is multiplied by its inverse, which gives the identity.
//> storage 1: f32 1 2 3 4
//>   1 2 3 _  0 1 4 _  5 6 0 _
//>   1 2 0 1  1 3 3 1  0 1 4 2  1 2 1 4
//> output 0: f32 ~-2 ~1 ~1
//>   ~-2 ~1 ~1.5 ~-0.5
//>   ~-24 ~18 ~5  ~20 ~-15 ~-4  ~-5 ~4 ~1
//>   ~1 ~0*4 ~1 ~0*4 ~1 ~0*4 ~1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { mat2 two; mat3 three; mat4 four; };

void main() {
  put(determinant(two)); put(determinant(three)); put(determinant(four));
  put(inverse(two));
  put(inverse(three));
  put(inverse(four) * four);
}
