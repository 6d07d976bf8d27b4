// Trap: a byte-address buffer holds uints, so signed min and max need signed operands. Old values come through out
// parameters, and the comparator comes before the new value.
//> storage 1: i32 -5 3  5*11  5*6
//> expect 1: i32 _ _  0 3 -5 1 7 6 -5 -5 5 _ _  0 -5 5 3 -5 5
//> output 0: i32 5*9  5*6  -3    # the old values; a signed one is signed
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) buffer Data { int minusFive, three; uint u[11]; int s[6]; };

void main() {
  uint big = uint(minusFive), small = uint(three);
  put(atomicAdd(u[0], big)); put(atomicMin(u[1], small)); put(atomicMax(u[2], big));
  put(atomicAnd(u[3], small)); put(atomicOr(u[4], small)); put(atomicXor(u[5], small));
  put(atomicExchange(u[6], big)); put(atomicCompSwap(u[7], 5u, big)); put(atomicCompSwap(u[8], small, 5u + small));
  put(atomicAdd(s[0], minusFive)); put(atomicMin(s[1], minusFive)); put(atomicMax(s[2], minusFive));
  put(atomicExchange(s[3], three)); put(atomicCompSwap(s[4], 5, minusFive)); put(atomicCompSwap(s[5], three, 5));
  put(atomicOr(s[1], 0) >> 1);
}
