// Trap: HLSL cannot express array strides below 16 bytes, so words must be decoded. Each word holds its own index.
//> uniform 1: f32 0..39
//> push: 1
//> output 0: f32 0 1 4 5  6    # scalars at 1..5
//>   10 11 12 13 13            # pairs at 8, 10, 12
//>   20 21 22  24              # triples at 16, 20
//>   29 30 27                  # the grid at 25..30
//>   1 2 3 4 5
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

layout(binding = 1, std430) uniform Block {
  float first; float scalars[5]; float second; vec2 pairs[3]; vec3 triples[2]; float third; float grid[2][3];
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(first); put(scalars[0]); put(scalars[3 * one]); put(scalars[4 * one]); put(second);
  put(pairs[one]); put(pairs[2 * one]); put(pairs[2][one]);
  put(triples[one]); put(third);
  put(grid[one][one]); put(grid[one][2]); put(grid[0][one + 1]);
  float copy[5] = scalars;
  for (int i = 0; i < 5 * one; i++) put(copy[i]);
}
