#version 450

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 varying_;
out float gl_ClipDistance[5];

void main() {
  gl_Position = position;
  varying_ = color;
  for (int i = 0; i < 4; i++) gl_ClipDistance[i] = color[i] - 0.2;
  gl_ClipDistance[4] = position.w * 0.8 - position.x;
}
