// Trap: legal names are keywords of WGSL, are reserved there, or hide a type or function that the output needs.
//> storage 1: i32 1 2 3
//> override 0: i32 4
//> output 0: i32 10 7 3 f32 2 u32 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct array { int fn, target, _; };
layout(binding = 1) readonly buffer ptr { array var; };
layout(constant_id = 0) const int override = 0;
int let = 0;

int select(int loop, int i32) { let += loop; return loop + i32; }

void main() {
  int self = select(var.fn, var.target), vec2u = select(var._, override), bitcast = self + vec2u;
  put(bitcast); put(vec2u); put(let > 0 ? self : vec2u);
  float f32 = float(var.target), countOneBits = f32;
  put(countOneBits); put(bitCount(uvec2(let)).x);
}
