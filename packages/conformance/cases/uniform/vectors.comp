// Trap: a constant buffer packs vectors tighter than std140 does. In all these cases each word holds its own index.
//> uniform 1: f32 0..31
//> output 0: f32 0  2 3  4 5 6  7  8  12 13 14  16 17  20 21 22 23  29    6 23
//> push: 2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform Block {
  float a; vec2 b; vec3 c; float d; float e; vec3 f; vec2 g; vec4 h;
  layout(offset = 116) float i;
};
layout(push_constant) uniform Indices { int two; };

void main() {
  put(a); put(b); put(c); put(d); put(e); put(f); put(g); put(h); put(i);
  put(c[two]); put(h[two + 1]);
}
