// Trap: HLSL's bit counts and scans return uint, so -1 turns into 2^32 - 1 in a conversion or a comparison.
//> storage 1: 0 1 0xffffffff 0x80000000 0x00f0 0xffffff0f
//> output 0: i32    # count, lowest, highest unsigned, highest signed, reversed
//>   0 -1 -1 -1 0
//>   1 0 0 0 0x80000000
//>   32 0 31 -1 -1
//>   1 31 31 30 1
//>   4 4 7 7 0x0f000000
//>   28 0 31 7 0xf0ffffff
//>   f32 -1 -1 u32 1 i32 -2 -1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint values[]; };

void main() {
  for (int i = 0; i < 6; i++) {
    uint v = values[i];
    put(bitCount(v)); put(findLSB(v)); put(findMSB(v)); put(findMSB(int(v))); put(bitfieldReverse(v));
  }
  put(float(findLSB(values[0]))); put(float(findMSB(values[0]))); put(findLSB(values[0]) < 0);
  put((bitCount(values[0]) - 4) / 2); put(bitfieldReverse(int(values[1])) >> 31);
}
