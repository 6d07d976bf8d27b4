// Trap: FXC loses a store to an array in a case that is neither the first nor the last.
//> storage 1: 1 5 6
//> output 0: 9 6 26
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint choice, a, b; };

void main() {
  uint values[2] = uint[2](a, b);
  switch (choice) {
    case 2: break;
    case 1: values[0] = 9; break;
    default: break;
  }
  put(values[0]);
  put(values[1]);
#define CASE(n) case n: values[1] = 20 + n; break;
  switch (b) {
    CASE(0) CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7) CASE(8)
    CASE(9) CASE(10) CASE(11) CASE(12) CASE(13) CASE(14) CASE(15) CASE(16) CASE(17)
  }
  put(values[1]);
}
