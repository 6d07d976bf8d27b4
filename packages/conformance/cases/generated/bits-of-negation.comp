// Trap: FXC moves the sign of a float into the integer instruction that takes its bits.
//> storage 1: f32 3 u32 3 1
//> output 0: 0x40c00001 0xc0c00001 0x203
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { float x; uint factor, term; };

void main() {
  put(floatBitsToUint(-x) * factor + term);
  put(floatBitsToUint(abs(x)) * factor + term);
  put(bitfieldReverse(floatBitsToUint(-x)));
}
