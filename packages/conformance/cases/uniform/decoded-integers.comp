// Trap: words that are decoded by hand still need their own types: signed, unsigned and bool.
//> uniform 1: i32 -2 -4 -6  -8 -10 -12  0 7  f32 0.5
//> push: 1
//> output 0: i32 -4 -5 -6  0 1  f32 0.25
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

layout(binding = 1, scalar) uniform Block { ivec3 list[2]; bool flags[2]; float last; };
layout(push_constant) uniform Indices { int one; };

void main() {
  put(list[one] / 2); put(flags[one - 1]); put(flags[one]); put(last * 0.5);
}
