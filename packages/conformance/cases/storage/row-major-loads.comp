// Trap: RowMajor reaches through arrays and structs, and a column is then strided. Each word holds its own index.
//> storage 1: f32 0..55
//> push: 1
//> output 0: f32 0 2 4 1 3 5    # tall: three rows of two, 8 bytes apart
//>   8 12 9 13 10 14            # wide: two rows of three, 16 bytes apart
//>   28 32 36 29 33 37 30 34 38 # list at 16, 28
//>   1 3 5  14  30 34 38  21
//>   48 52 49 53 50 54  41 45   # boxes at 40, 48
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Box { mat3x2 m; };
layout(binding = 1, row_major) readonly buffer Block { mat2x3 tall; mat3x2 wide; mat3 list[2]; Box boxes[]; };
layout(push_constant) uniform Indices { int one; };

void main() {
  put(tall);
  put(wide);
  mat3 copy[2] = list;
  put(copy[one]);
  put(tall[one]); put(wide[one + 1][one]); put(list[one][2]); put(list[0][one].y);
  Box box = boxes[one];
  put(box.m); put(boxes[0].m[one]);
}
