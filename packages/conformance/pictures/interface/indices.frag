// Trap: Direct3D's indices leave out the draw's bases, and neither it nor WebGPU has the bases themselves.
//> vertex indices.vert
//> instances 3
#version 450

layout(location = 0) flat in ivec4 indices;
layout(location = 0) out ivec4 result;

void main() {
  result = indices;
}
