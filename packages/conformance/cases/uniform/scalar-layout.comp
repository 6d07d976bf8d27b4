// Trap: in scalar layout a vector may straddle two rows of 16 bytes, at a place known only at run time.
// Each word holds its own index, and nothing is padded.
//> uniform 1: f32 0..63
//> push: 1
//> output 0: f32 0 1  2 3 4  5 6 7 8    # a, b, c
//>   9 10 11  12 13 14  15 16 17  16    # triples
//>   18 19 20 21 22 23 24 25 26  21 22 23
//>   27 30 28 31 29 32  28 31           # two rows of three
//>   44 45 46 47 48 49 50 51 52 53 54  38 55
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

struct Item { float weight; vec4 color; mat2x3 m; };
layout(binding = 1, scalar) uniform Block {
  vec2 a; vec3 b; vec4 c; vec3 triples[3]; mat3 m; layout(row_major) mat3x2 rows; Item items[2]; float last;
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(a); put(b); put(c);
  for (int i = 0; i < 3 * one; i++) put(triples[i]);
  put(triples[one + 1][one]);
  put(m); put(m[one]);
  put(rows); put(rows[one]);
  Item item = items[one];
  put(item.weight); put(item.color); put(item.m); put(items[one - 1].m[0].x); put(last);
}
