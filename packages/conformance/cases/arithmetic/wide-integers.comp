// Trap: a 64-bit constant does not fit a JavaScript number. FXC has no 64-bit integers.
//> refused hlsl-5.0 hlsl-5.1 wgsl wgsl-min
//> storage 1: 0xffffffff 1
//> output 0: 0 0x80000002    # 0x1ffffffff + 0x8000000000000001
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint64_t value; };

void main() {
  put(unpackUint2x32(value + 0x8000000000000001ul));
}
