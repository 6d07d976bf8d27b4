// Trap: a buffer that is declared as floats and as vectors is one memory, which WebGPU binds only once.
//> storage 1: f32 1..8
//> expect 1: f32 1 2 3 4  2 4 6 8
//> output 0: f32 6
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) coherent volatile buffer Floats { float floats[]; };
layout(binding = 1) coherent volatile buffer Vectors { vec4 vectors[]; };

void main() {
  vectors[1] = vectors[0] * 2.0;
  put(floats[6]);
}
