// Trap: one struct serves a uniform buffer, a storage buffer, workgroup memory and a local, each with its own layout.
// In std140 its words are 0, 4, 8, 9, 12, 13 and 16; in row-major std430 they are packed, and the matrix is transposed.
//> uniform 1: f32 0..19
//> output 0: f32 0 4  8 12 9 13  17 _
#version 450

struct Item { float list[2]; mat2 m; float tail; };
layout(binding = 0, row_major) buffer Target { Item target; };
layout(binding = 1) uniform Source { Item source; };
shared Item staged;

void main() {
  staged = source;
  barrier();
  Item local = staged;
  local.tail += 1.0;
  target = local;
}
