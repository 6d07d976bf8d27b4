// Trap: FXC's `round` takes a tie upwards when it folds it. It sees through variables and calls.
//> output 0: f32 -14 2 4 -2    2    -14    -14 2 4 -2    2    -14
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(local_size_x = 2) in;
shared float kept[2];

float rounded(const float x) { return roundEven(x); }

void main() {
  uint me = gl_LocalInvocationIndex;
  resultCount = me * 6u;
  vec4 ties = vec4(-13.5, 2.5, 3.5, -2.5);
  put(roundEven(ties));
  put(rounded(2.5));
  kept[me] = -13.5;
  barrier();
  put(roundEven(kept[me]));
}
