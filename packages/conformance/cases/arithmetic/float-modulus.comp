// Trap: FMod takes the divisor's sign and FRem the dividend's. HLSL's `fmod` is FRem.
//> storage 1: f32 5.5 -5.5 5.5 -5.5  2 2 -2 -2
//> output 0: f32 1.5 0.5 -0.5 -1.5  1.5 -1.5 1.5 -1.5
//>   0.5  1.5 0.5 1.5 0.5    # a scalar, then a vector by a scalar
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 140) vec4 fRem(vec4 a, vec4 b);
layout(binding = 1) readonly buffer In { vec4 a, b; };

void main() {
  put(mod(a, b));
  put(fRem(a, b));
  put(mod(a.y, b.y));
  put(mod(a, b.x));
}
