// Trap: an unordered comparison is true on NaN and an ordered one false, FOrdNotEqual too.
// The four components are: less, equal, greater, unordered.
//> storage 1: f32 1 2 2 nan  2 2 1 1
//> output 0:
//>   0 1 0 0  0 1 0 1    # ==, ordered then unordered
//>   1 0 1 0  1 0 1 1    # !=
//>   1 0 0 0  1 0 0 1    # <
//>   0 0 1 0  0 0 1 1    # >
//>   1 1 0 0  1 1 0 1    # <=
//>   0 1 1 0  0 1 1 1    # >=
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32); // Keep NaN and -0.
#define COMPARISON(name, opcode) spirv_instruction(id = opcode) bvec4 name(vec4 a, vec4 b);
COMPARISON(ordEq, 180) COMPARISON(unordEq, 181) COMPARISON(ordNe, 182) COMPARISON(unordNe, 183)
COMPARISON(ordLt, 184) COMPARISON(unordLt, 185) COMPARISON(ordGt, 186) COMPARISON(unordGt, 187)
COMPARISON(ordLe, 188) COMPARISON(unordLe, 189) COMPARISON(ordGe, 190) COMPARISON(unordGe, 191)
layout(binding = 1) readonly buffer In { vec4 a, b; };

void main() {
  put(ordEq(a, b)); put(unordEq(a, b));
  put(ordNe(a, b)); put(unordNe(a, b));
  put(ordLt(a, b)); put(unordLt(a, b));
  put(ordGt(a, b)); put(unordGt(a, b));
  put(ordLe(a, b)); put(unordLe(a, b));
  put(ordGe(a, b)); put(unordGe(a, b));
}
