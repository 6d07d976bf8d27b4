// Trap: the divisor is the last component, however many are spare, and it divides the reference too.
#version 450

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler3D volume;
layout(binding = 3) uniform sampler2DShadow shadow;
layout(location = 0) in vec4 p;
layout(location = 0) out vec4 results[6];

void main() {
  vec4 q = p + vec4(0, 0, 0.1, 0.5);
  results[0] = textureProj(line, q.xw) + 2 * textureProj(line, q, 0.5);
  results[1] = textureProj(plane, q.xyz) + 2 * textureProj(plane, q);
  results[2] = textureProjLodOffset(plane, q, p.z * 2, ivec2(3, -1));
  results[3] = textureProjGrad(volume, q, p.xyz / 8, p.wzy / 8);
  results[4] = vec4(textureProj(shadow, q));
  results[5] = vec4(textureProjLodOffset(shadow, q, 0, ivec2(-2, 1)));
}
