// Trap: a byte-address buffer's size is in bytes. The length is (size - offset) / stride, rounded down.
//> storage 1: 0*19
//> storage 2: 0*7
//> storage 3: 0*9
//> output 0: i32 3 7 2 -1    # (76 - 16) / 16, 28 / 4, (36 - 4) / 12; the length is signed
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Triple { uint a, b, c; };
layout(binding = 1) readonly buffer Padded { uint head; vec3 padded[]; };
layout(binding = 2) buffer Plain { uint plain[]; };
layout(binding = 3) writeonly buffer Triples { uint count; Triple triples[]; };

void main() {
  put(padded.length()); put(plain.length()); put(triples.length()); put((plain.length() - 9) / 2);
}
