// Trap: atomics on workgroup memory take their signedness from the variable, and mix with plain loads and stores.
// Every cell starts at 5. The old value is put, then the new.
//> storage 1: i32 -5 3 5
//> output 0: i32 5*14
//>   0 5 -5 1 7 6 -5 -5 5
//>   0 -5 5 3 -5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int minusFive, three, five; };
shared uint u[9];
shared int s[5];

void main() {
  for (int i = 0; i < 9; i++) u[i] = uint(five);
  for (int i = 0; i < 5; i++) s[i] = five;
  uint big = uint(minusFive), small = uint(three);
  put(atomicAdd(u[0], big)); put(atomicMin(u[1], big)); put(atomicMax(u[2], big));
  put(atomicAnd(u[3], small)); put(atomicOr(u[4], small)); put(atomicXor(u[5], small));
  put(atomicExchange(u[6], big)); put(atomicCompSwap(u[7], 5u, big)); put(atomicCompSwap(u[8], small, big));
  put(atomicAdd(s[0], minusFive)); put(atomicMin(s[1], minusFive)); put(atomicMax(s[2], minusFive));
  put(atomicExchange(s[3], three)); put(atomicCompSwap(s[4], five, minusFive));
  for (int i = 0; i < 9; i++) put(u[i]);
  for (int i = 0; i < 5; i++) put(s[i]);
}
