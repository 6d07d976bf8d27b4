// Trap: FXC has no wave operations, so they are refused. The results hold for any subgroup size.
//> refused hlsl-5.0 hlsl-5.1
//> storage 1: 1..8
//> storage 0: 0
//> expect 0: 36
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x = 8) in;
layout(binding = 0) buffer Out { uint total; };
layout(binding = 1) readonly buffer In { uint values[]; };

void main() {
  uint sum = subgroupAdd(values[gl_LocalInvocationIndex]);
  if (subgroupElect()) atomicAdd(total, sum);
}
