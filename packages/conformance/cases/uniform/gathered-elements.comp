// Trap: FXC forgets the indices of constants that are gathered in a vector, an array of structs or an argument.
//> uniform 1: 0..19
//> push: 1 0 3
//> output 0: 12 12 13 12
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Pair { uint first, second; };
layout(binding = 1) uniform Block { Pair pairs[5]; };
layout(push_constant) uniform Indices { uint one, zero, three; };

uint pick(uint a, uint b, uint which) {
  uint both[2] = {a, b};
  return both[which];
}

void main() {
  uvec2 vector = uvec2(pairs[zero].first, pairs[three].first);
  put(vector[one]);
  Pair list[2] = {pairs[one], pairs[three]};
  put(list[one].first); put(list[one].second);
  put(pick(pairs[one].first, pairs[three].first, one));
}
