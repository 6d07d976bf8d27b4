// Trap: `packoffset` does not reach into a struct, whose gaps and tail HLSL would close. Each word holds its own index.
// Inner has a at 0, b at 2, c at 4 and d at 8, and takes 12 words. Outer has head at 0, inner at 4, small at 16, tail
// at 20, and takes 24.
//> uniform 1: f32 0..79
//> push: 1
//> output 0: f32 0  4 8 10 11 12 16 17 18 20 24  28    # `single` is at 4
//>   56 60 62 63 64 68 69 70 72 76                     # list[1] is at 56
//>   38 39 69 52
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Inner { float a; vec2 b; float c; vec3 d; };
struct Small { float only; };
struct Outer { float head; Inner inner; Small small; float tail; };
layout(binding = 1) uniform Block { float first; Outer single; float between; Outer list[2]; };
layout(push_constant) uniform Indices { int one; };

void putOuter(Outer o) {
  put(o.head); put(o.inner.a); put(o.inner.b); put(o.inner.c); put(o.inner.d); put(o.small.only); put(o.tail);
}

void main() {
  put(first); putOuter(single); put(between);
  putOuter(list[one]);
  put(list[one - 1].inner.b); put(list[one].inner.d[one]); put(list[0].tail);
}
