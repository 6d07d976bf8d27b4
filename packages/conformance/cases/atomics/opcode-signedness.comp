// Trap: the opcode decides an atomic's signedness, not the variable. Every cell starts at 5 and meets -5.
//> storage 0: i32 -5  5*4
//> expect 0: i32 _  -5 5 5 -5
#version 450
#extension GL_EXT_spirv_intrinsics : require

spirv_instruction(id = 236) uint sMin(spirv_by_reference uint cell, uint scope, uint semantics, uint value);
spirv_instruction(id = 238) uint sMax(spirv_by_reference uint cell, uint scope, uint semantics, uint value);
spirv_instruction(id = 237) int uMin(spirv_by_reference int cell, uint scope, uint semantics, int value);
spirv_instruction(id = 239) int uMax(spirv_by_reference int cell, uint scope, uint semantics, int value);
layout(binding = 0) buffer Data { int value; uint a, b; int c, d; };

void main() {
  sMin(a, 1u, 0u, uint(value)); sMax(b, 1u, 0u, uint(value)); uMin(c, 1u, 0u, value); uMax(d, 1u, 0u, value);
}
