// Trap: under the scalar layout, a vector may straddle two registers, and a member may share a struct's last one.
//> uniform 1: f32 1..8
//> uniform 2: f32 1..4
//> output 0: f32 3 4 5    1 2
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_scalar_block_layout : require
#include "../put.glsl"

struct One { float value; };
layout(scalar, binding = 1) uniform Straddling { vec2 before; vec3 across; };
layout(scalar, binding = 2) uniform Sharing { One first; float after; };

void main() {
  put(across);
  put(first.value); put(after);
}
