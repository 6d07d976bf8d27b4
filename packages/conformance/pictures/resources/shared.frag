// Trap: the stages are translated apart, and must agree on where push constants and split samplers go.
//> vertex shared.vert
#version 450

layout(push_constant) uniform Push { layout(offset = 16) float scale; layout(offset = 32) vec3 tints[2]; };
layout(binding = 0) uniform Scene { mat4 transform; vec3 light; float exposure; };
layout(binding = 1) uniform sampler2D albedo;
layout(binding = 2) uniform sampler2D heights;
layout(location = 0) in vec4 color;
layout(location = 0) out vec4 fromVertex;
layout(location = 1) out vec4 own;

void main() {
  fromVertex = color;
  own = vec4(tints[int(gl_FragCoord.x) & 1] * light, scale * exposure);
  own += texture(albedo, color.xy) + 2 * texture(heights, color.xy);
}
