// Trap: GLSL repeats the reference among the coordinates, and a depth texture may be read plainly beside comparing.
#version 450

layout(binding = 0) uniform sampler2DArrayShadow cascades;
layout(binding = 1) uniform samplerCubeShadow point;
layout(binding = 2) uniform texture2D depths;
layout(binding = 3) uniform samplerShadow comparing;
layout(binding = 4) uniform sampler plain;
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 compared;
layout(location = 1) out vec4 plainly;
layout(location = 2) out vec4 gathered;

void main() {
  compared.x = texture(cascades, vec4(p.xy, p.z * 3, p.w));
  compared.y = textureGrad(cascades, vec4(p.yx, 1.5, p.w), vec2(0), vec2(0));
  compared.z = texture(point, vec4(p.xyz - 0.5, p.w));
  compared.w = texture(sampler2DShadow(depths, comparing), p.xyw);
  plainly.x = texture(sampler2D(depths, plain), p.xy, p.z * 2).r;
  plainly.y = textureLod(sampler2D(depths, plain), p.xy, p.z * 2).r;
  plainly.z = textureLod(sampler2D(depths, plain), p.xy, int(p.z * 3)).r;
  plainly.w = texelFetch(sampler2D(depths, plain), ivec2(p.xy * 8), 1).r;
  gathered = textureGather(sampler2D(depths, plain), p.xy);
}
