// Trap: each qualifier gives other values, flat ones come from the first vertex, and HLSL packs varyings by qualifier.
#version 450

layout(location = 0) in vec2 smoothPair;
layout(location = 1) noperspective in vec2 linearPair;
layout(location = 2) flat in float flatSingle;
layout(location = 3) in float smoothSingle;
layout(location = 5) flat in ivec2 signedPair;
layout(location = 6) flat in uvec3 unsignedTriple;
layout(location = 0) out vec4 pairs;
layout(location = 1) out vec2 singles;
layout(location = 3) out ivec2 signedResult;
layout(location = 4) out uvec4 unsignedResult;

void main() {
  pairs = vec4(smoothPair, linearPair);
  singles = vec2(flatSingle, smoothSingle);
  signedResult = -signedPair;
  unsignedResult = uvec4(unsignedTriple, 7) * 0x40000001u;
}
