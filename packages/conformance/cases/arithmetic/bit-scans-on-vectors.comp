// Trap: the scans work per component.
//> storage 1: 0 1 0xffffffff 0x00f0
//> output 0: i32 0 1 32 4  -1 0 0 4  -1 0 31 7  -1 0 -1 7
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uvec4 v; };

void main() {
  put(bitCount(v)); put(findLSB(v)); put(findMSB(v)); put(findMSB(ivec4(v)));
}
