// Trap: WGSL has no arrays of textures, and a choice between samples must not break their derivatives.
//> refused hlsl-5.0
#version 450
#extension GL_EXT_nonuniform_qualifier : require

layout(binding = 0) uniform sampler2D combined[3];
layout(binding = 1) uniform texture2D textures[3];
layout(binding = 2) uniform sampler samplers[2];
layout(binding = 3) uniform Choice { int choice; };
// Linear, so that fine and coarse derivatives agree.
layout(location = 0) noperspective in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 uniformly;
layout(location = 1) out vec4 byTriangle;
layout(location = 2) out vec4 byPixel;

void main() {
  uniformly = texture(combined[choice], uv) + 2 * texture(sampler2D(textures[2 - choice], samplers[choice & 1]), uv * 2);
  byTriangle = texture(combined[nonuniformEXT(material)], uv, 0.5);
  byPixel = textureLod(nonuniformEXT(sampler2D(textures[int(gl_FragCoord.x) % 3], samplers[1])), uv, 1);
}
