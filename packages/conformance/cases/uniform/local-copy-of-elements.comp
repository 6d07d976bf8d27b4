// Trap: FXC's optimiser miscompiles a local array filled from neighbouring elements at a run-time place, then indexed.
//> uniform 1: 0..19
//> push: 1 0
//> output 0: 4 8
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform Block { uvec4 rows[5]; };
layout(push_constant) uniform Indices { uint one, zero; };

void main() {
  uint local[2] = {rows[one].x, rows[one + 1u].x};
  put(local[zero]); put(local[one]);
}
