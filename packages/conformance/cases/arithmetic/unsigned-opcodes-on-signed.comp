// Trap: signedness belongs to the opcode. These unsigned instructions take int, and some mix int with uint.
//> storage 1: i32 -256 2
//> output 0: i32
//>   0 1 0x3fffffc0   # 0xffffff00 < 2, > 2, >> 2
//>   2 -256 2 31      # min, max, clamp(2, 2, 0xffffff00), highest bit
//>   f32 4294967040
//>   i32 -127 1       # an int sum of uints, halved with its sign; an int equals the uint with its bits
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 176) bool uLess(int a, int b);
spirv_instruction(id = 172) bool uGreater(int a, int b);
spirv_instruction(id = 194) int uShift(int a, int b);
spirv_instruction(id = 112) float uToFloat(int a);
spirv_instruction(id = 128) int add(uint a, uint b);
spirv_instruction(id = 170) bool same(int a, uint b);
spirv_instruction(set = "GLSL.std.450", id = 38) int uMin(int a, int b);
spirv_instruction(set = "GLSL.std.450", id = 41) int uMax(int a, int b);
spirv_instruction(set = "GLSL.std.450", id = 44) int uClamp(int x, int low, int high);
spirv_instruction(set = "GLSL.std.450", id = 75) int uMsb(int a);
layout(binding = 1) readonly buffer In { int a, b; };

void main() {
  put(uLess(a, b)); put(uGreater(a, b)); put(uShift(a, b));
  put(uMin(a, b)); put(uMax(a, b)); put(uClamp(b, b, a)); put(uMsb(a));
  put(uToFloat(a));
  put(add(uint(a), uint(b)) >> 1); put(same(a, 0xffffff00u));
}
