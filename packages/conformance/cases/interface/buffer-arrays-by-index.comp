// Trap: an array of buffers is indexed at run time, which needs model 5.1.
//> refused hlsl-5.0
//> storage 1[0]: 10
//> storage 1[1]: 11
//> uniform 2[0]: 20
//> uniform 2[1]: 21
//> push: 1
//> expect 1[0]: 21
//> output 0: 11
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) buffer Data { uint value; } data[2];
layout(binding = 2) uniform Block { uint value; } blocks[2];
layout(push_constant) uniform Indices { uint one; };

void main() {
  put(data[one].value);
  data[one - 1u].value = blocks[one].value;
}
