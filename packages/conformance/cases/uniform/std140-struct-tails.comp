// Trap: inside a struct too, HLSL puts a scalar into the tail of an array, a matrix or a struct, and std140 does not.
// Each word holds its own index. A Record takes 32 words and Rows takes 12, so the second Record starts at 44.
//> uniform 1: f32 0..87
//> push: 1
//> output 0: f32 48 52  56 57 60 61 64  68 69 72  76 80 77 81 84
//>   4 8  12 13 16 17 20  24 25 28  32 36 33 37 40
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Pair { vec2 v; };
struct Record { float list[2]; float a; mat2 m; float b; Pair pair; float c; };
struct Rows { mat2 m; float d; };
layout(binding = 1) uniform Block {
  Record first; layout(row_major) Rows firstRows;
  Record second[1]; layout(row_major) Rows secondRows[1];
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(second[one - 1].list[one]); put(second[one - 1].a); put(second[one - 1].m); put(second[one - 1].b);
  put(second[one - 1].pair.v); put(second[one - 1].c); put(secondRows[one - 1].m); put(secondRows[one - 1].d);
  Record record = first;
  Rows rows = firstRows;
  put(record.list[one]); put(record.a); put(record.m); put(record.b);
  put(record.pair.v); put(record.c); put(rows.m); put(rows.d);
}
