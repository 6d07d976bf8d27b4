// Trap: HLSL has no packing functions. They clamp, round, keep the first component lowest, and mask negative ones.
//> storage 1: f32 0 1 0.2 2  -1 1 -0.25 -2  1.5 -2
//> output 0:
//>   0xff33ff00 0x00000000    # 0.2 * 255 = 51; below zero clamps
//>   0x81e07f81               # -0.25 * 127 rounds to -32
//>   0xffff3333 0x8001e000    # 0.2 * 65535 = 13107; -0.25 * 32767 rounds to -8192
//>   0xc0003e00
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 positive, mixed; vec2 halves; };

void main() {
  put(packUnorm4x8(positive)); put(packUnorm4x8(mixed.xzww));
  put(packSnorm4x8(mixed));
  put(packUnorm2x16(positive.zw)); put(packSnorm2x16(mixed.zw));
  put(packHalf2x16(halves));
}
