// Trap: FXC unrolls a loop that samples, and fails if it cannot count the passes.
#version 450

layout(binding = 0) uniform sampler2D image;
layout(binding = 1) uniform Blur { int extra; vec2 step_; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  result = vec4(0);
  for (int i = -1; i <= extra; i++) result += texture(image, uv + i * step_) * (i + 2);
}
