// Trap: a demoted invocation goes on, so its neighbours' derivatives hold, but it writes nothing.
#version 450
#extension GL_EXT_demote_to_helper_invocation : require

layout(binding = 0) uniform sampler2D image;
layout(binding = 1) buffer Visits { uint count; };
layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

void main() {
  if (color.a < 0.45) demote;
  atomicAdd(count, 1);
  vec2 curved = color.rg * color.gb;
  result = texture(image, curved) + dFdxFine(curved.x);
}
