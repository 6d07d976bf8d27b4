// Trap: FXC deletes a `discard` in a loop, or the statements after it, if a callee there returns early.
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

bool isLow = false;

float halvedOrFlagged(float value) {
  if (value < 0.2) {
    isLow = true;
    return 0.0;
  }
  return value / 2;
}

void main() {
  result = color;
  while (result.r > 0.15) {
    float next = halvedOrFlagged(result.r);
    if (isLow) discard;
    result.r = next;
  }
}
