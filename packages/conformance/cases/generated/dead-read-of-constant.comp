// Trap: a variable that only carries a constant gets its name at its one live read, and not at a dead one in another block.
//> storage 1: 2
//> output 0: 3
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int count; };

void main() {
  bool goesOn = true;
  for (int i = 0; i < count; i++) {
    bvec3 unused = bvec2(true, goesOn).xxx;
  }
  int passes = 0;
  do {} while (++passes < 3 && goesOn);
  put(passes);
}
