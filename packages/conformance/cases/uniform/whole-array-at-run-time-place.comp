// Trap: loading a whole array out of an element chosen at run time gives the same pattern that FXC miscompiles, though
// the source does not spell it. Each word holds its own index.
//> uniform 1: 0..23
//> push: 1 0
//> output 0: 8 12
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Item { uint list[2]; };
layout(binding = 1) uniform Block { Item items[3]; };
layout(push_constant) uniform Indices { uint one, zero; };

void main() {
  Item item = items[one];
  put(item.list[zero]); put(item.list[one]);
}
