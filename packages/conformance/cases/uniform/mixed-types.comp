// Trap: integers keep their bits in a constant buffer, also where they look like NaN or a denormal, and any word but 0
// is a true bool.
//> uniform 1: i32 -1 u32 0x7fa00001 2 0  i32 -5 6 _ _  7 _ _ _  -8 _ _ _  0 256 f32 1.5
//> output 0: i32 -1 u32 0x7fa00001 1 0 i32 -5 6 -4  0 1 f32 1.5
//> push: 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform Block { int a; uint b; bool yes, no; ivec2 c; int list[2]; bvec2 flags; float f; };
layout(push_constant) uniform Indices { int one; };

void main() {
  put(a); put(b); put(yes); put(no); put(c); put(list[one] / 2); put(flags); put(f);
}
