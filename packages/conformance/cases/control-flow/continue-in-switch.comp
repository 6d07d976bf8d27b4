// Trap: FXC refuses `continue` inside a switch (X3708). The flag that replaces it must start afresh on each trip and
// pass through nested switches, and the loop's update must still run.
//> storage 1: 6  0 1 2 3 4 1
//> output 0: 11 91  92  13 93  15 95    # trips 0 and 4 continue
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count, selectors[]; };

void main() {
  for (uint i = 0u; i < count; i++) {
    switch (selectors[i]) {
      case 0u: continue;
      case 2u: break;
      default:
        switch (selectors[i]) {
          case 4u: continue;
          case 1u: break;
        }
        put(10u + i);
    }
    put(90u + i);
  }
}
