// Trap: with a constant offset and count a writer may build the mask itself, and JavaScript's `1 << 32` is 1 too.
//> storage 1: 0x87654321 0xabcdef9a
//> output 0: 0x87654321 0x87654321 0xabcdef9a  0 0 0x87654321  8 0xfffffff8 0xa7654321  0x32 0x32 0x876549a1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint base, insert; };
#define FIELD(offset, count) \
  put(bitfieldExtract(base, offset, count)); \
  put(bitfieldExtract(int(base), offset, count)); \
  put(bitfieldInsert(base, insert, offset, count));

void main() {
  FIELD(0, 32) FIELD(5, 0) FIELD(28, 4) FIELD(4, 8)
}
