// Trap: counts in a buffer that is also written, or in a component of a shared vector, are uniform, but neither WGSL
// nor FXC sees it. The cells are rotated 2 + 1 times.
//> refused hlsl-5.0 hlsl-5.1
//> storage 1: 2 f32 1.5 u32 _*4
//> expect 1: 2 f32 1.5 u32 3 0 1 2
#version 450

layout(local_size_x = 4) in;
layout(binding = 1) buffer Io { uint turns; float gate; uint rotated[]; };
shared ivec2 range;
shared uint cells[4];

void rotate() {
  uint next = cells[(gl_LocalInvocationIndex + 1u) % 4u];
  barrier();
  cells[gl_LocalInvocationIndex] = next;
  barrier();
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  cells[lane] = lane;
  if (lane == 0u) range = ivec2(-1, 0);
  barrier();
  if (gate > 1.0) {
    for (uint turn = 0u; turn < turns; turn++) rotate();
  }
  for (int turn = range.x; turn < range.y; turn++) rotate();
  rotated[lane] = cells[lane];
}
