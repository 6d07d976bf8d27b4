// Trap: Direct3D has no workgroup count, so the host supplies it; and a callee reads built-ins too.
// Only the invocation with the global id (3, 7, 1) writes.
//> workgroups 2x3x4
//> output 0: 2 3 4  1 2 0  1 1 1  9  2 3 2    # the index is 1 + 1 * 2 + 1 * 6
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 2, local_size_y = 3, local_size_z = 2) in;

void report() {
  put(gl_NumWorkGroups); put(gl_WorkGroupID); put(gl_LocalInvocationID); put(gl_LocalInvocationIndex);
  put(gl_WorkGroupSize);
}

void main() {
  if (gl_GlobalInvocationID == uvec3(3, 7, 1)) report();
}
