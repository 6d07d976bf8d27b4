// Trap: Direct3D takes a field's width modulo 32, so a count of 32 acts as 0, and `1 << 32` is 1.
// Each row is one (offset, count): the unsigned field of 0x87654321, the signed field, and 0xabcdef9a inserted.
//> storage 1: 0x87654321 0xabcdef9a  0 32  0 0  32 0  4 8  28 4  31 1  8 24  0 1  1 31
//> output 0:
//>   0x87654321 0x87654321 0xabcdef9a
//>   0 0 0x87654321
//>   0 0 0x87654321
//>   0x32 0x32 0x876549a1
//>   8 0xfffffff8 0xa7654321
//>   1 0xffffffff 0x07654321
//>   0x876543 0xff876543 0xcdef9a21
//>   1 0xffffffff 0x87654320
//>   0x43b2a190 0xc3b2a190 0x579bdf35
//>   0x32 0xf9  0x32 0xfffffff9  0x876549a1 0xabcde21a    # vectors, with (4, 8)
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint base, insert; ivec2 fields[]; };

void main() {
  for (int i = 0; i < 9; i++) {
    int offset = fields[i].x, count = fields[i].y;
    put(bitfieldExtract(base, offset, count));
    put(bitfieldExtract(int(base), offset, count));
    put(bitfieldInsert(base, insert, offset, count));
  }
  uvec2 pair = uvec2(base, insert);
  put(bitfieldExtract(pair, fields[3].x, fields[3].y));
  put(bitfieldExtract(ivec2(pair), fields[3].x, fields[3].y));
  put(bitfieldInsert(ivec2(pair), ivec2(pair.yx), fields[3].x, fields[3].y));
}
