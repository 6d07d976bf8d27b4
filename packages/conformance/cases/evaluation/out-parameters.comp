// Trap: a pointer parameter that is written only in part, or only sometimes, is not HLSL's `out`; and a callee's change
// to a parameter passed by value stays in the callee.
//> storage 1: 1
//> output 0: 1 2  1 9 3  6 1  12 11  4 5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint one; };
struct Box { uint items[2]; };

void maybeSet(inout uint target, bool wanted) { if (wanted) target = 2u; }
void setMiddle(inout uvec3 v) { v.y = 9u; }
uint consume(uint value) { value += 5u; return value; }
void swap(inout uint a, inout uint b) { uint t = a; a = b; b = t; }
void swapItems(inout Box box) { swap(box.items[0], box.items[one]); }
void split(uint value, out uint low, out uint high) { low = value % 10u; high = value / 10u; }

void main() {
  uint x = one, y = one;
  maybeSet(x, one == 0u); maybeSet(y, one == 1u);
  put(x); put(y);
  uvec3 v = uvec3(one, 2u, 3u);
  setMiddle(v);
  put(v);
  put(consume(x)); put(x);
  Box box = Box(uint[2](10u + one, 12u));
  swapItems(box);
  put(box.items[0]); put(box.items[1]);
  split(53u + one, v.x, v[one]);
  put(v.xy);
}
