// Trap: WGSL evaluates an expression of overrides when the pipeline is made, where an overflow, a zero divisor, a long
// shift or a bad index is an error, even in code that never runs. FXC folds a signed overflow to the least integer.
//> override 0: i32 0x7fffffff
//> override 1: i32 0
//> override 2: 40
//> override 3: bool 1
//> storage 1: i32 0 5
//> output 0: 0x80000000 0xfffffffe 0xfffffffc 0xffffffd8 7
//>   0x80000004 0x7ffffffb 0x7ffffffd  5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(constant_id = 0) const int largest = 1;
layout(constant_id = 1) const int divisor = 1;
layout(constant_id = 2) const uint count = 1u;
layout(constant_id = 3) const bool isOn = false;
layout(binding = 1) readonly buffer In { int never, five; };

void main() {
  put(largest + 1); put(largest * 2); put(largest << 2); put(0u - count); put(isOn ? 7 : largest);
  int copy = largest;
  put(largest + 5); put(-largest - 6); put(copy * 3);
  int list[3] = int[](five, never, five);
  if (never != 0) {
    put(five / divisor); put(five % divisor); put(five << count); put(list[count]);
    put(clamp(five, largest, divisor));
  }
  put(five);
}
