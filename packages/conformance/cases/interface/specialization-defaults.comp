// Trap: a constant that is given no value becomes a macro, whose default needs its type and its parentheses.
//> storage 1: 1
//> output 0: i32 13 3 -2 u32 2147483647 f32 0.5 u32 1 5 2 i32 2    # the last is -7 mod 3
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(constant_id = 0) const int negative = -3;
layout(constant_id = 1) const uint largest = 0xffffffffu;
layout(constant_id = 2) const float whole = 2.0;
layout(constant_id = 3) const bool enabled = true;
layout(constant_id = 4) const int size = 2;
const int sum = size + 3, modulus = (negative - 4) % 3;
layout(binding = 1) readonly buffer In { int one; };
shared int cells[sum];

void main() {
  put(10 * one - negative); put(-negative); put(negative >> one); put(largest >> one); put(1.0 / whole); put(enabled);
  cells[sum - one] = size;
  put(cells.length()); put(cells[4 * one]); put(modulus);
}
