// Trap: HLSL has no constructor expressions for structs and arrays, returns an array only through a typedef, and has no
// `?:` on either. Array and matrix values cannot be indexed at run time in SPIR-V.
//> storage 1: 1
//> output 0: 2 3  5  f32 2.5 u32 7  30  4  1 0  f32 4
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint one; };
struct Inner { float weight; uint ids[2]; };
struct Outer { Inner inner; bool flag; };
const Inner presets[2] = {Inner(1.5, uint[2](4u, 5u)), Inner(2.5, uint[2](6u, 7u))};

uint[3] countFrom(uint first) { return uint[3](first, first + 1u, first + 2u); }
uint[2][2] square(uint first) { return uint[2][2](uint[2](first, 2u), uint[2](3u, 4u)); }
Outer wrap(uint id) { return Outer(Inner(0.5, uint[2](id, id + 4u)), id == 1u); }
uint last(const uint list[3]) { return list[one + 1u]; }

void main() {
  put(countFrom(one)[one]); put(last(countFrom(one)));
  put(wrap(one).inner.ids[one]);
  Inner chosen = one == 0u ? presets[0] : presets[one];
  put(chosen.weight); put(chosen.ids[one]);
  put(uint[3](10u, 20u, 30u)[one + 1u]);
  put(square(one)[one][one]);
  put(wrap(one) == wrap(1u)); put(countFrom(one) == countFrom(2u));
  put((mat2(1, 2, 3, 4) * float(one))[one][one]);
}
