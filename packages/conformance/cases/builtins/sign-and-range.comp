// Trap: HLSL's `sign` returns int, even of a float, so halving it gives 0. `step` takes the edge first.
//> storage 1: f32 -3 0 2 8 i32 -3 0 2 8
//> output 0: f32 -1 ~0 1 1  -0.5  3 0 2 8  i32 -1 0 1 1  3 0 2 8
//>   f32 -3 0 2 2  2 2 2 8  0 0 2 2    # min and max with 2, clamp to 0..2
//>   i32 -3 0 2 2  2 2 2 8  0 0 2 2
//>   2 0 2 2  -3 2 2 8  8 2 2 8        # unsigned, where -3 is the largest; clamp to 2..8
//>   f32 0 0 1 1  0 0 0.15625 1        # smoothstep at t = 1/4 is 1/16 * 5/2
//>   3.5 -22 ~0.5                      # mix(2, 8, 1/4), -3 * 8 + 2, smoothstep half-way
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 f; ivec4 i; };

void main() {
  put(sign(f)); put(sign(f.x) / (sign(f.z) + sign(f.w))); put(abs(f)); put(sign(i)); put(abs(i));
  put(min(f, f.z)); put(max(f, f.z)); put(clamp(f, f.y, f.z));
  put(min(i, i.z)); put(max(i, i.z)); put(clamp(i, i.y, i.z));
  uvec4 u = uvec4(i);
  put(min(u, u.z)); put(max(u, u.z)); put(clamp(u, u.z, u.w));
  put(step(f.z, f)); put(smoothstep(f.y, f.w, f));
  put(mix(f.z, f.w, f.z / f.w)); put(fma(f.x, f.w, f.z)); put(smoothstep(f.y, f.w, f.z + f.z));
}
