// Trap: three-row columns and three-component elements are 16 bytes apart. Each word holds its own index.
//> storage 1: f32 0..71
//> push: 1
//> output 0: f32 0 1 2 3  5  12 13 14 13    # a, b; scalars at 4; triples at 8
//>   16 17 18 20 21 22 24 25 26  20 21 22 22
//>   28 29 30 31 32 33                      # wide
//>   52 56 57 58 60 61 62 63  45            # items at 40 and 52
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Item { float a; vec3 b; vec2 list[2]; };
layout(binding = 1) readonly buffer Block {
  vec3 a; float b; float scalars[3]; vec3 triples[2]; mat3 three; mat3x2 wide; layout(offset = 160) Item items[];
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(a); put(b); put(scalars[one]); put(triples[one]); put(triples[1][one]);
  put(three); put(three[one]); put(three[one][one + 1]);
  put(wide);
  Item item = items[one];
  put(item.a); put(item.b); put(item.list[0]); put(item.list[one]); put(items[one - 1].b[one]);
}
