// Trap: FXC merges the first store of a conditional run with an earlier one beside it, and so drops the condition.
//> storage 1: 1 7
//> output 0: _ 14 _ _
//> output 2: 14 15 7 _
#version 450

layout(binding = 0) buffer Skipped { uint skipped[4]; };
layout(binding = 1) readonly buffer In { uint choice, value; };
layout(binding = 2) buffer Taken { uint taken[4]; };

void main() {
  uint held = value;
  taken[0] = 13;
  taken[1] = 15;
  if (choice == 1) {
    taken[2] = held;
    taken[0] = held + 7;
  }
  skipped[1] = 14;
  if (choice == held) {
    skipped[0] = held;
    skipped[1] = held + 3;
  }
}
