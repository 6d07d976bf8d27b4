// Trap: a derivative or a sample that is used only in a branch must not move into it.
#version 450

layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main() {
  vec2 curved = uv * uv;
  float slope = dFdxFine(curved.x);
  vec4 texel = texture(image, curved);
  result = vec4(0);
  if (((int(gl_FragCoord.x) ^ int(gl_FragCoord.y)) & 1) == 0) result = texel + slope;
}
