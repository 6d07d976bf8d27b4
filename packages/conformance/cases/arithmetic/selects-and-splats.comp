// Trap: `float3(x)` does not splat, vector logic is per component, and a select on vectors is not a branch.
//> storage 1: f32 1 5 3 7  4 2 6 0
//> output 0: f32 5 5 5  4 5 6 7  1 5 3 7    # a splat; mix by a < b = (1 0 1 0); a scalar condition
//>   2 10 6 14  2 6                         # vector times scalar, vector plus scalar
//>   u32 0 1 0 1  1 0  0 0 1 0  1 1 1 0     # not, any, all, and with a > 2 = (0 1 1 1), or with b > 1 = (1 1 1 0)
//>   1 1 0 1  0 1  i32 -1 5                 # exclusive or; whole vectors equal, unequal; integers selected
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
#include "../put.glsl"

spirv_instruction(id = 167) bvec4 both(bvec4 a, bvec4 b);
spirv_instruction(id = 166) bvec4 either(bvec4 a, bvec4 b);
layout(binding = 1) readonly buffer In { vec4 a, b; };

void main() {
  bvec4 less = lessThan(a, b), large = greaterThan(a, vec4(2));
  put(vec3(a.y)); put(mix(a, b, less)); put(less.x ? a : b);
  put(a * b.y); put(a.xy + a.x);
  put(not(less)); put(any(less)); put(all(less)); put(both(less, large)); put(either(less, greaterThan(b, vec4(1))));
  put(notEqual(less, large)); put(a == b); put(a != b); put(mix(ivec2(a.xy), ivec2(-1), less.xy));
}
