// Trap: a struct that the scalar layout packs tightly is declared without vectors in WGSL. The block around it must not
// keep the padding that the struct would have had.
//> storage 1: f32 1..11
//> output 0: f32 1 5 6 11
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

struct Tail { vec4 wide; float first, last; };
layout(scalar, binding = 1) readonly buffer In { vec4 head; float odd; Tail tail; };

void main() {
  put(head.x); put(odd); put(tail.wide.x); put(tail.last);
}
