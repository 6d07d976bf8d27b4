// Trap: types that look alike but are decorated differently may not be merged. Each word holds its own index.
//> uniform 1: f32 0..39
//> storage 2: f32 0..11
//> push: 1
//> output 0: f32 0 1 4 5 8 9 16  20 24 21 25 22 26 32  0 1 2 3 4 5 7
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Item { mat3x2 m; float list[2]; };
layout(binding = 1) uniform Block { Item byColumns; layout(row_major) Item byRows; };
layout(binding = 2) readonly buffer Tight { Item tight; };
layout(push_constant) uniform Indices { int one; };

void putItem(Item item) { put(item.m); put(item.list[one]); }

void main() {
  putItem(byColumns); putItem(byRows); putItem(tight);
}
