// Trap: the opcode decides an atomic's signedness, but in HLSL's workgroup memory the variable does. Every cell starts
// at 5 and meets -5.
//> storage 1: i32 -5
//> output 0: i32 -5 5 5 -5
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 236) uint sMin(spirv_by_reference uint cell, uint scope, uint semantics, uint value);
spirv_instruction(id = 238) uint sMax(spirv_by_reference uint cell, uint scope, uint semantics, uint value);
spirv_instruction(id = 237) int uMin(spirv_by_reference int cell, uint scope, uint semantics, int value);
spirv_instruction(id = 239) int uMax(spirv_by_reference int cell, uint scope, uint semantics, int value);
layout(binding = 1) readonly buffer In { int value; };
shared uint a, b;
shared int c, d;

void main() {
  a = b = 5u;
  c = d = 5;
  sMin(a, 2u, 0u, uint(value)); sMax(b, 2u, 0u, uint(value)); uMin(c, 2u, 0u, value); uMax(d, 2u, 0u, value);
  put(a); put(b); put(c); put(d);
}
