// Trap: each element takes a register or a binding, which the next resource must keep clear of.
#version 450

layout(binding = 0) uniform sampler2D combined[3];
layout(binding = 1) uniform sampler2DShadow shadows[2];
layout(binding = 2) uniform sampler2D last;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 result;

void main() {
  result = texture(combined[2], p.xy) + 2 * texture(combined[0], p.xy) + 4 * texture(last, p.xy) + texture(shadows[1], p);
}
