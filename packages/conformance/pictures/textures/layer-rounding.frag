// Trap: a float layer is rounded, with ties to even, and then clamped.
#version 450

layout(binding = 0) uniform sampler2DArray layers;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 varying_;
layout(location = 1) out vec4 constants;

void main() {
  varying_ = texture(layers, vec3(uv, gl_FragCoord.x / 2 - 2.25));
  constants = texture(layers, vec3(uv, -1)) + 2 * texture(layers, vec3(uv, 0.75)) + 4 * texture(layers, vec3(uv, 9));
}
