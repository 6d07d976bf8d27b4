// Trap: a struct need not start on 16 bytes, nor fill them. Each word holds its own index.
// Small takes 1 word; Mid has a at 0 and b at 2 and c at 4, and takes 6.
//> uniform 1: f32 0..23
//> push: 1
//> output 0: f32 0 1 2  4  12 14 15 16  18  8 9
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

struct Small { float only; };
struct Mid { float a; vec2 b; Small c; };
layout(binding = 1, std430) uniform Block {
  float first; Small small; float second; Small smalls[2]; Mid mids[2]; float last;
};
layout(push_constant) uniform Indices { int one; };

void main() {
  put(first); put(small.only); put(second);
  put(smalls[one].only);
  Mid mid = mids[one];
  put(mid.a); put(mid.b); put(mid.c.only);
  put(last); put(mids[one - 1].b);
}
