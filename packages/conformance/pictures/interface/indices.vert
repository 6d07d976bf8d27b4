#version 460

layout(location = 0) in vec4 position;
layout(location = 0) flat out ivec4 indices;

void main() {
  indices = ivec4(gl_VertexIndex, gl_InstanceIndex, gl_BaseVertex, gl_BaseInstance);
  // Each instance covers less than the one before.
  gl_Position = position * vec4(vec2(2.0 / gl_InstanceIndex), 1, 1);
}
