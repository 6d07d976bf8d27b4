// Trap: the workgroup size and the length of workgroup memory follow a specialisation constant.
//> override 7: 4
//> output 0: 43 42 41 40
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 2, local_size_x_id = 7) in;
shared uint cells[gl_WorkGroupSize.x];

void main() {
  uint lane = gl_LocalInvocationID.x;
  cells[lane] = 10u * gl_WorkGroupSize.x + lane;
  barrier();
  resultCount = lane;
  put(cells[gl_WorkGroupSize.x - 1u - lane]);
}
