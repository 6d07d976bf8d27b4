// Trap: one struct is atomic in one member of a buffer, in another member of workgroup memory, and nowhere in a uniform
// buffer or a local. Whole copies go between them, through an array too long to unroll.
//> uniform 1: 1 2 _ _
//> storage 2: 10..21
//> expect 2: 10 11  15 13  14 15  16 17  18 19  1 42
//> output 0: 12 2  15 13  1 42
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Tally { uint hits, misses; };
layout(binding = 1) uniform Start { Tally start; };
layout(binding = 2) buffer All { Tally tallies[6]; };
shared Tally ours;

void main() {
  put(atomicAdd(tallies[start.hits].hits, 3u));
  ours = start;
  put(atomicAdd(ours.misses, 40u));
  Tally copies[6] = tallies;
  copies[start.misses + 3u] = ours;
  tallies = copies;
  put(copies[1].hits); put(copies[1].misses); put(tallies[5].hits); put(tallies[5].misses);
}
