// Trap: FXC refuses a store that every invocation makes to one place, even if all store the same value.
//> storage 1: 7
//> storage 2: _
//> expect 2: 8
//> output 0: 7*4
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 4) in;
layout(binding = 1) readonly buffer In { uint seven; };
layout(binding = 2) buffer Out { uint next; };
shared uint copy;

void main() {
  copy = seven;
  next = seven + 1u;
  barrier();
  resultCount = gl_LocalInvocationIndex;
  put(copy);
}
