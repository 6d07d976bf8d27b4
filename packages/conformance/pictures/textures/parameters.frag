// Trap: a combined sampler that is passed to a function becomes two parameters, and comparison is known only inside.
#version 450

layout(binding = 0) uniform sampler2D first;
layout(binding = 1) uniform sampler2D second;
layout(binding = 2) uniform texture2D depths;
layout(binding = 3) uniform samplerShadow comparing;
layout(binding = 4) uniform sampler1D ramp;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 combined;
layout(location = 1) out vec4 separate;

vec4 shifted(sampler2D image, vec2 uv) {
  return texture(image, uv + 5.0 / textureSize(image, 1));
}

float lit(texture2D image, samplerShadow state) {
  return texture(sampler2DShadow(image, state), p);
}

vec4 graded(sampler1D image) {
  return textureLodOffset(image, p.x, p.y * 2, -3);
}

void main() {
  combined = shifted(first, p.xy) + 2 * shifted(second, p.yz);
  separate = graded(ramp) + lit(depths, comparing);
}
