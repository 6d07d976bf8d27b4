// Trap: an operand that was read before a call or an increment keeps its old value, and calls keep their order.
//> storage 1: 1
//> output 0: 3  32  4 5 6    # 1 + 2; 3 * 10 + 2; three calls in order
//>   6 7  77  9 0            # a post-increment; 7 * 10 + 7; the target is found once
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint one; };
uint counter;

uint next() { return ++counter; }
uint digits(const uint ones, const uint tens) { return 10u * tens + ones; }

void main() {
  counter = one;
  put(counter + next());
  put(digits(counter + 0u * one, next()));
  put(uvec3(next(), next(), next()));
  put(counter++); put(counter);
  put(counter * 10u + counter++);
  uint list[2] = {0u, 0u}, at = one - 1u;
  list[at++] += next();
  put(list[0]); put(list[at]);
}
