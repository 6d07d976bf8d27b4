// Trap: an array of uniform buffers takes a register for each element, and its members have no `packoffset`.
//> refused hlsl-5.0
//> uniform 1[0]: 0..11
//> uniform 1[1]: 100..111
//> uniform 2: 200
//> output 0: 0 102 103 104 108 200
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform Block { uint a; uvec2 b; uint list[1]; uint c; } blocks[2];
layout(binding = 2) uniform After { uint after; };

void main() {
  put(blocks[0].a); put(blocks[1].b); put(blocks[1].list[0]); put(blocks[1].c); put(after);
}
