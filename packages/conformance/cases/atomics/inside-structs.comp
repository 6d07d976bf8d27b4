// Trap: only the members that atomics reach are atomic, and the struct is still loaded and stored whole. A vector's
// component can be one too.
//> storage 1: 1  _  f32 0.5 u32 10 20 30  f32 1.5 u32 40 50 60
//> expect 1: _ _  f32 1.5 u32 43 50 69  _ 42 _ 64
//> output 0: f32 1.5 u32 43 50 69
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Bin { float weight; uint count; uvec2 range; };
layout(binding = 1) buffer Data { uint one; Bin bins[2]; };
shared Bin local[2];

void main() {
  atomicAdd(bins[one].count, 2u);
  atomicAdd(bins[one].range.y, 4u);
  local[one] = bins[one];
  atomicAdd(local[one].count, one);
  atomicAdd(local[one].range.y, 5u);
  Bin copy = local[one];
  bins[0] = copy;
  put(copy.weight); put(copy.count); put(copy.range);
}
