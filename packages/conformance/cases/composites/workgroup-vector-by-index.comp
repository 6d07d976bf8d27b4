// Trap: a masked store of the whole vector is a race in workgroup memory, where each invocation owns one component.
//> storage 1: 10 20 30 40
//> output 0: 10 20 30 40  f32 10 20 30 40
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) readonly buffer In { uint values[]; };
shared uvec4 vector;
shared mat2 matrix;

void main() {
  uint lane = gl_LocalInvocationIndex;
  vector[lane] = values[lane];
  matrix[lane / 2u][lane % 2u] = float(values[lane]);
  barrier();
  if (lane == 0u) { put(vector); put(matrix); }
}
