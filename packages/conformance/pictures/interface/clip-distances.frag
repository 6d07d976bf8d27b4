// Trap: HLSL splits more than four distances between two semantics.
//> vertex clip-distances.vert
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

void main() {
  result = color;
}
