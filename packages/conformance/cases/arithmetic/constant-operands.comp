// Trap: WGSL evaluates an operation on constants early, where an overflow or a value out of range is an error, even in
// code that never runs. The instructions are named so that glslang does not fold them.
//> storage 1: i32 0 5
//> output 0: 0x80000000 0xfffffffe 0 0x80000000 0xc0000000 0x80000000 0xffffffff 0xfffffffb 5
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int never, five; };

spirv_instruction(id = 124) uint bitsOf(int a);
spirv_instruction(id = 126) int negate(int a);
spirv_instruction(id = 126) uint negateUnsigned(uint a);
spirv_instruction(id = 128) int add(int a, int b);
spirv_instruction(id = 130) uint subtract(uint a, uint b);
spirv_instruction(id = 132) uint multiply(uint a, uint b);
spirv_instruction(id = 133) float multiplyFloats(float a, float b);
spirv_instruction(id = 196) int shiftLeft(int a, int count);
spirv_instruction(id = 196) uint shiftLeftUnsigned(uint a, int count);

void main() {
  put(add(0x7fffffff, 1)); put(subtract(1u, 3u)); put(multiply(0x10000u, 0x10000u));
  put(shiftLeft(1, 31)); put(shiftLeftUnsigned(7u, 30)); put(negate(0x80000000)); put(bitsOf(-1));
  put(negateUnsigned(5u));
  if (never != 0) {
    put(five << 32); put(five >> -1); put(clamp(five, 9, 2)); put(clamp(float(five), 1.0, 0.0));
    put(bitfieldExtract(five, 30, 8)); put(bitfieldInsert(five, never, 31, 2)); put(ldexp(float(five), 200));
    put(multiplyFloats(1e38, 10.0));
  }
  put(five);
}
