// Trap: push constants are std430 and may start after a gap. Each word after the first holds its own index.
//> push: _ _ _ _ 1 f32 5..27
//> output 0: f32 6  8 9 10 11  12 13 14  15  20 22 21 23  24
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Tint { vec3 color; float strength; };
layout(push_constant) uniform Push {
  layout(offset = 16) int one; float list[3]; mat2 m; Tint tint; layout(row_major) mat2 rows[2]; float last;
};

void main() {
  put(list[one]); put(m);
  Tint copy = tint;
  put(copy.color); put(copy.strength); put(rows[one]); put(last);
}
