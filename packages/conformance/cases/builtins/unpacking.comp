// Trap: unpacking extends the sign, and the lowest signed value clamps to -1.
//> storage 1: 0xff330080 0x81e07f80 0xffff3333 0x7fff8000 0xc0003e00
//> output 0: f32 ~0.5019608 0 ~0.2 ~1  -1 ~1 ~-0.2519685 ~-1  ~0.2 ~1  -1 ~1  1.5 -2
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint words[5]; };

void main() {
  put(unpackUnorm4x8(words[0])); put(unpackSnorm4x8(words[1]));
  put(unpackUnorm2x16(words[2])); put(unpackSnorm2x16(words[3]));
  put(unpackHalf2x16(words[4]));
}
