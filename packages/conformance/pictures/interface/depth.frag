// Trap: the depth is written in a callee, read back, and must leave through an early return too.
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

void setDepth(float depth) {
  gl_FragDepth = depth;
}

void main() {
  setDepth(color.r * gl_FragCoord.z);
  result = color * gl_FragDepth;
  if (color.g < 0.5) return;
  gl_FragDepth = 1 - gl_FragDepth;
}
