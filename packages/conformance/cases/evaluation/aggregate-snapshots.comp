// Trap: a loaded struct, array or vector is a copy, and an assignment reads all of its right side first.
//> storage 1: 1 2  3 4 5 6  1
//> expect 1: 2 1  5 6 3 4
//> output 0: 2 1  4 3  3 4 9  2 3 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

struct Pair { uint a, b; };
layout(binding = 1) buffer Data { Pair single; Pair pairs[2]; uint one; };

void main() {
  Pair local = single;
  local = Pair(local.b, local.a);
  put(local.a); put(local.b);
  uint list[2] = {pairs[0].a, pairs[0].b};
  list = uint[2](list[one], list[0]);
  put(list[0]); put(list[1]);
  Pair kept = pairs[0], changed = kept;
  changed.a = 9u;
  single = Pair(single.b, single.a);
  pairs = Pair[2](pairs[one], pairs[0]);
  put(kept.a); put(kept.b); put(changed.a);
  uvec3 v = uvec3(one, 2u, 3u);
  v.zxy = v;
  put(v);
}
