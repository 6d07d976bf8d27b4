#version 450

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 varying_;

void place() {
  gl_Position = position;
}

void main() {
  place();
  varying_ = vec4(color.rgb, gl_Position.y);
  if (color.a < 0.5) return;
  gl_Position.y *= 1.25;
}
