// Trap: a subpass input is read at the fragment's own pixel, also in a callee, and by binding rather than index.
#version 450

layout(binding = 0, input_attachment_index = 2) uniform subpassInput albedo;
layout(binding = 1, input_attachment_index = 0) uniform subpassInput normal;
layout(binding = 2, input_attachment_index = 1) uniform usubpassInput material;
layout(location = 0) out vec4 result;
layout(location = 1) out uvec4 integers;

vec4 read(subpassInput attachment) {
  return subpassLoad(attachment);
}

void main() {
  result = read(albedo) + 2 * subpassLoad(normal) + gl_FragCoord.w;
  integers = subpassLoad(material);
}
