// Trap: signedness belongs to the opcode. These signed instructions take and give uint.
//> storage 1: i32 -7 2 f32 -3.5
//> output 0: i32
//>   -3 -1 1         # -7 / 2, remainder, modulus
//>   1 0 -2 7        # -7 < 2, -7 >= 2, -7 >> 2, negated
//>   -7 2 -7 7 -1    # min, max, clamp(-9, -7, 2), abs, sign
//>   2               # -7 is ...11001, whose highest 0 is bit 2
//>   -3 f32 -7       # the conversions
//>   u32 2147483646  # the result is a uint again: 0xfffffffd >> 1
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 135) uint sDiv(uint a, uint b);
spirv_instruction(id = 138) uint sRem(uint a, uint b);
spirv_instruction(id = 139) uint sMod(uint a, uint b);
spirv_instruction(id = 177) bool sLess(uint a, uint b);
spirv_instruction(id = 175) bool sAtLeast(uint a, uint b);
spirv_instruction(id = 195) uint sShift(uint a, uint b);
spirv_instruction(id = 126) uint sNegate(uint a);
spirv_instruction(id = 110) uint floatToS(float a);
spirv_instruction(id = 111) float sToFloat(uint a);
spirv_instruction(set = "GLSL.std.450", id = 39) uint sMin(uint a, uint b);
spirv_instruction(set = "GLSL.std.450", id = 42) uint sMax(uint a, uint b);
spirv_instruction(set = "GLSL.std.450", id = 45) uint sClamp(uint x, uint low, uint high);
spirv_instruction(set = "GLSL.std.450", id = 5) uint sAbs(uint a);
spirv_instruction(set = "GLSL.std.450", id = 7) uint sSign(uint a);
spirv_instruction(set = "GLSL.std.450", id = 74) uint sMsb(uint a);
layout(binding = 1) readonly buffer In { uint a, b; float f; };

void main() {
  put(uvec3(sDiv(a, b), sRem(a, b), sMod(a, b)));
  put(sLess(a, b)); put(sAtLeast(a, b)); put(sShift(a, b)); put(sNegate(a));
  put(sMin(a, b)); put(sMax(a, b)); put(sClamp(a - b, a, b)); put(sAbs(a)); put(sSign(a));
  put(sMsb(a));
  put(floatToS(f)); put(sToFloat(a));
  put(sDiv(a, b) >> 1);
}
