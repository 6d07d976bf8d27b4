// Trap: integers wrap, shifts differ by sign, and the extended operations give their second half.
//> storage 1: 0x7fffffff 0x80000000 0xffffffff 1 31
//> output 0:
//>   0x80000000 0x80000000 1 0x80000000    # MAX + 1, -MIN, MAX * MAX, 1 << 31
//>   0xffffffff 1 2 1                      # MIN >> 31 signed and unsigned; 0xffffffff / MAX and its remainder
//>   0 1  0x80000000 0                     # sums and their carries
//>   2 1  0xfffffffe 0                     # differences and their borrows
//>   0xfffffffe 1                          # (2^32 - 1)^2 = 2^64 - 2^33 + 1
//>   0xc0000000 0x80000000                 # MIN * MAX = -2^62 + 2^31
//>   0 0x40000000 1 0                      # -1 * -1 and MIN * MIN as a vector: the high halves, then the low
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int highest, lowest; uint ones, one, bits; };

void main() {
  put(ivec4(highest + int(one), -lowest, highest * highest, int(one) << bits));
  put(lowest >> bits); put(uint(lowest) >> bits); put(ones / uint(highest)); put(ones % uint(highest));
  uint flag, high, low;
  put(uaddCarry(ones, one, flag)); put(flag);
  put(uaddCarry(uint(highest), one, flag)); put(flag);
  put(usubBorrow(one, ones, flag)); put(flag);
  put(usubBorrow(ones, one, flag)); put(flag);
  umulExtended(ones, ones, high, low);
  put(high); put(low);
  ivec2 highs, lows;
  imulExtended(lowest, highest, highs.x, lows.x);
  put(highs.x); put(lows.x);
  imulExtended(ivec2(ones, lowest), ivec2(ones, lowest), highs, lows);
  put(highs); put(lows);
}
