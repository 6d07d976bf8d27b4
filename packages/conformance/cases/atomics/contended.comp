// Trap: an atomic must stay one indivisible step when 3 groups of 16 invocations meet, and a compare-exchange never
// fails spuriously: exactly one invocation wins. The ids 0..47 add up to 1128.
//> workgroups 3
//> storage 0: i32 0 0 100 -100 0 0
//> expect 0: i32 48 1128 -20 27 1 1
#version 450

layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { uint count, sum; int lowest, highest; uint lock, winners; };
shared uint groupSum;

void main() {
  uint id = gl_GlobalInvocationID.x;
  if (gl_LocalInvocationIndex == 0u) groupSum = 0u;
  barrier();
  atomicAdd(count, 1u);
  atomicAdd(groupSum, id);
  atomicMin(lowest, int(id) - 20);
  atomicMax(highest, int(id) - 20);
  if (atomicCompSwap(lock, 0u, 1u) == 0u) atomicAdd(winners, 1u);
  barrier();
  if (gl_LocalInvocationIndex == 0u) atomicAdd(sum, groupSum);
}
