// Trap: a call without effects reads a global variable when it is made, not where its result is used.
//> storage 1: 3
//> output 0: 304
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint three; };
uint level;

uint hundredfold() { return level * 100u; }

void main() {
  level = three;
  put(hundredfold() + (level = 4u));
}
