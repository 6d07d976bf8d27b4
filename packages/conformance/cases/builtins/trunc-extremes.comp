// Trap: FXC's `trunc` is wrong for very large or tiny values.
//> storage 1: f32 3e38 -3e38 1e10 -8388607.5  1e-30 -1e-30 0.99999994 -0.99999994
//> output 0: f32 3e38 -3e38 1e10 -8388607  ~0*4
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 large, tiny; };

void main() {
  put(trunc(large)); put(trunc(tiny));
}
