#version 450

layout(push_constant) uniform Push { layout(offset = 0) mat2 turn; layout(offset = 16) float scale; };
layout(binding = 0) uniform Scene { mat4 transform; vec3 light; float exposure; };
layout(binding = 2) uniform sampler2D heights;
layout(binding = 3) buffer Offsets { vec2 offsets[]; };
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 varying_;

void main() {
  gl_Position = position;
  varying_ = transform * color + vec4(turn * offsets[gl_VertexIndex], scale, textureLod(heights, color.xy, 1).r);
}
