// Trap: gathers are named per channel. The texels come in the order (0, 1), (1, 1), (1, 0), (0, 0).
// Channel c of texel (x, y) holds 4 * (4y + x) + c. The point lies between the first four texels.
//> texture 1 rgba32f 2d 4x2: f32 0..31
//> sampler 1 nearest
//> push: f32 0.25 0.5 i32 2 0
//> output 0: f32 16 20 4 0  17 21 5 1  18 22 6 2  19 23 7 3  21 25 9 5  24 28 12 8
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform sampler2D plane;
layout(push_constant) uniform In { vec2 point; ivec2 offset; };

void main() {
  put(textureGather(plane, point)); put(textureGather(plane, point, 1));
  put(textureGather(plane, point, 2)); put(textureGather(plane, point, 3));
  put(textureGatherOffset(plane, point, ivec2(1, 0), 1)); put(textureGatherOffset(plane, point, offset));
}
