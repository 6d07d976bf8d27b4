// Trap: a barrier keeps every memory class that it names. Each invocation reads what one far from it wrote to a buffer.
//> storage 1: 0*64
//> expect 1: 0..63
//> output 0: 63..0
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 64) in;
layout(binding = 1) coherent buffer Exchange { uint cells[]; };

void main() {
  uint lane = gl_LocalInvocationIndex;
  cells[lane] = lane;
  memoryBarrierBuffer();
  barrier();
  resultCount = lane;
  put(cells[63u - lane]);
}
