// Trap: HLSL names a gather by its channel, and each target has its own order of arguments.
#version 450

layout(binding = 0) uniform sampler2D floats;
layout(binding = 1) uniform usampler2DArray integers;
layout(location = 0) in vec3 p;
layout(location = 0) out vec4 channels[4];
layout(location = 4) out uvec4 unsigned_;

void main() {
  channels[0] = textureGather(floats, p.xy);
  channels[1] = textureGather(floats, p.xy, 1);
  channels[2] = textureGatherOffset(floats, p.xy, ivec2(-8, 7), 2);
  channels[3] = textureGatherOffsets(floats, p.xy, ivec2[](ivec2(0), ivec2(2, 1), ivec2(0), ivec2(-1, 5)), 3);
  unsigned_ = textureGather(integers, p * vec3(1, 1, 3), 3);
}
