// Trap: WGSL wants a return on every path that it sees and a default in every switch, and lets no `continue` skip a
// declaration that the loop's test uses.
//> storage 1: i32 5 -1
//> output 0: i32 8 1  50 0  -1 1  9    # 1 + 3 + 5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int five, minusOne; };

int powerAbove(int n) {
  for (int power = 1;; power *= 2) if (power > n) return power;
}

int named(int n) {
  switch (n) { case 1: return 10; case 5: return 50; }
  return 0;
}

int side(int n) {
  if (n > 0) { switch (n) { case 1: return 0; default: return -1; } } else { do { return 1; } while (n < 0); }
}

void main() {
  put(powerAbove(five)); put(powerAbove(minusOne));
  put(named(five)); put(named(minusOne)); put(side(five)); put(side(minusOne));
  int n = 0, sum = 0, last = 0;
  do {
    if (++n % 2 == 0) continue;
    last = n;
    sum += last;
  } while (last < five);
  put(sum);
}
