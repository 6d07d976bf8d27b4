// Trap: no render target has three channels, and WebGPU wants every channel of a target written.
#version 450

layout(location = 0) in vec3 color;
layout(location = 1) flat in uvec3 counts;
layout(location = 0) out vec3 floats;
layout(location = 1) out uvec3 integers;

void main() {
  floats = color;
  floats.y += 1;
  integers = counts;
}
