// Trap: FXC cannot store to a vector component by a run-time index in a loop that it cannot unroll (X3550, X3511).
//> storage 1: 3  2 0 2
//> output 0: f32 21 2 43 4  i32 -1 0 -2  u32 1 0 1  f32 43
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count, places[]; };
ivec3 hits = ivec3(0);

void main() {
  vec4 v = vec4(1, 2, 3, 4);
  bvec3 seen = bvec3(false);
  for (uint i = 0u; i < count; i++) {
    v[places[i]] += 10.0 * float(i + 1u);
    hits[places[i]]--;
    seen[places[i]] = true;
  }
  put(v); put(hits); put(seen); put(v[places[0]]);
}
