// Trap: HLSL reuses the tail of an array's last element, and std140 does not. Each word holds its own index.
//> uniform 1: f32 0..59
//> push: 1
//> output 0: f32 0 4 8 12    # scalars at 0, 4, 8
//>   20 21 24                # pairs at 16, 20
//>   32 33 34 33 36          # triples at 28, 32
//>   52 44 56                # the grid at 40, 44, 48, 52
//>   4 8
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform Block {
  float scalars[3]; float afterScalars;
  vec2 pairs[2]; float afterPairs;
  vec3 triples[2]; float afterTriples;
  float grid[2][2]; float afterGrid;
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(scalars[0]); put(scalars[one]); put(scalars[2]); put(afterScalars);
  put(pairs[one]); put(afterPairs);
  put(triples[one]); put(triples[one][one]); put(afterTriples);
  put(grid[one][one]); put(grid[0][one]); put(afterGrid);
  float copy[3] = scalars;
  put(copy[one]); put(copy[one + 1]);
}
