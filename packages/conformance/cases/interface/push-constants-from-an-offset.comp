// Trap: the push constants of one stage may start past 0, and pack an array more tightly than a uniform buffer can.
//> push: f32 0..5
//> output 0: f32 2 3 4  5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(push_constant) uniform Push {
  layout(offset = 8) float weights[3];
  layout(offset = 20) float last;
};

void main() {
  for (int index = 0; index < 3; index++) put(weights[index]);
  put(last);
}
