// Trap: where FXC can fold a selector, it matches no label whose highest bit is set.
//> storage 1: i32 -1 7 3
//> output 0: 20 10 30 40
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int given[3]; };
layout(constant_id = 0) const int mode = -2;

int pick(int selector) {
  switch (selector) {
    case -1: return 10;
    case -2: return 20;
    case 7: return 30;
    default: return 40;
  }
}

void main() {
  put(pick(mode));
  for (int i = 0; i < 3; i++) put(pick(given[i]));
}
