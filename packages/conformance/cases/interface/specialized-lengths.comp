// Trap: an array's length must be a constant to FXC and DXC, which take no helper, choice or vector there.
//> override 0: i32 -5
//> override 1: 2
//> output 0: 3 5 2 6
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x_id = 1) in;
layout(constant_id = 0) const int n = 6;
const int rest = n % 4;
const int chosen = n < 0 ? -n : n;
shared uint a[rest], b[chosen], c[gl_WorkGroupSize.x];

void main() {
  uint lane = gl_LocalInvocationIndex;
  a[lane] = 1u; b[lane] = 2u; c[lane] = 3u;
  barrier();
  if (lane != 0u) return;
  put(a.length()); put(b.length()); put(c.length()); put(a[0] + b[0] + c[0]);
}
