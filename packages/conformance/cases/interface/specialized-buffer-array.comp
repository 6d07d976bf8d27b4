// Trap: an array in a buffer may have a specialised length too. Each word holds its own index.
//> override 0: 3
//> uniform 1: 0..15
//> storage 2: 0..3
//> push: 2
//> output 0: 12 3
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(constant_id = 0) const uint count = 1u;
layout(binding = 1) uniform Loose { uint looseHead; uint loose[count]; };
layout(binding = 2) readonly buffer Tight { uint tightHead; uint tight[count]; };
layout(push_constant) uniform Indices { uint two; };

void main() {
  put(loose[two]); put(tight[two]);
}
