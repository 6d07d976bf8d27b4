// Trap: specialisation constants are not their defaults, nor is anything computed from them. Id 4 keeps its default.
//> override 0: i32 -7
//> override 1: 3
//> override 2: f32 0.25
//> override 3: bool 0
//> storage 1: 1
//> output 0: i32 -7 3 f32 0.25 u32 0 9
//>   i32 -3 -4 -21 12 9    # -7 / 2, -7 >> 1, -7 * 3, 3 << 2, the selected one
//>   u32 1 4 30 3          # a comparison; an array's length and its last element; a vector's component
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(constant_id = 0) const int signedValue = 1;
layout(constant_id = 1) const uint count = 1u;
layout(constant_id = 2) const float scale = 1.0;
layout(constant_id = 3) const bool enabled = true;
layout(constant_id = 4) const uint kept = 9u;
const int halved = signedValue / 2, shifted = signedValue >> 1, product = signedValue * int(count);
const uint quadrupled = count << 2, selected = enabled ? count : kept;
const bool negative = signedValue < 0 && !enabled;
const uvec2 pair = uvec2(kept, count);
layout(binding = 1) readonly buffer In { uint one; };

void main() {
  put(signedValue); put(count); put(scale); put(enabled); put(kept);
  put(halved); put(shifted); put(product); put(quadrupled); put(selected);
  uint list[count + 1u];
  for (uint i = 0u; i <= count; i++) list[i] = 10u * i * one;
  put(negative); put(list.length()); put(list[count * one]); put(pair[one]);
}
