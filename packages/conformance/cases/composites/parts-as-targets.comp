// Trap: WGSL assigns to no swizzle of several components, takes no component's address, and lets no function change
// its parameter.
//> storage 1: i32 1 2 3 4  2
//> expect 1: i32 4 2 3 1
//> output 0: i32 3 2 1 4  3 12 11 4  13 14 3 12  f32 6 7  8 5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) buffer In { ivec4 given; int two; };

void raise(inout int part) { part += 10; }
ivec2 raised(ivec2 copy) { copy.yx = copy.xy + 10; return copy.yx; }
void swap(inout float a, inout float b) { float old = a; a = b; b = old; }

void main() {
  ivec4 v = given;
  v.zx = v.xz;
  put(v);
  raise(v.y); raise(v[two]);
  put(v);
  put(raised(v.xw)); put(v.xy);
  mat2 m = mat2(5, 7, 8, 6);
  swap(m[0].x, m[two - 1].y);
  put(m);
  given.wx = given.xw;
}
