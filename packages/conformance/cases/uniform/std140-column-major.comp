// Trap: a column takes 16 bytes whatever its height, and the last one's tail is not reused. Each word holds its index.
//> uniform 1: f32 0..79
//> push: 1
//> output 0: f32 0 1 4 5  8
//>   12 13 14 16 17 18  20 21 24 25 28 29  32 33 34 36 37 38 40 41 42  44
//>   64 65 66 68 69 70 72 73 74 76 77 78    # list[1]
//>   24 25  18  38  72 73 74  53
//>   28 30 32                               # tall * (1 1)
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform Block { mat2 two; float a; mat2x3 tall; mat3x2 wide; mat3 three; float b; mat4x3 list[2]; };
layout(push_constant) uniform Indices { int one; };

void main() {
  put(two); put(a);
  put(tall); put(wide); put(three); put(b);
  put(list[one]);
  put(wide[one]); put(tall[one].z); put(three[one][one + 1]); put(list[one][one + 1]); put(list[0][1][one]);
  put(tall * vec2(one));
}
