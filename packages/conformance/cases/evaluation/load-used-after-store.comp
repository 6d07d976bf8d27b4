// Trap: at model 5.0, FXC moves a buffer load down to its first use: past a store, into a branch, or out of a callee.
//> storage 0: 5 6 7 1 _ _ _
//> expect 0: 0 0 0 _ 5 6 7
#version 450

layout(binding = 0) buffer Io { uint a, b, c, one, results[]; };

void clearC() { c = 0u; }

void main() {
  uint at = one, oldA = a;
  a = 0u;
  results[at - 1u] = oldA;
  uint oldB = b;
  b = 0u;
  if (at != 0u) results[at] = oldB;
  uint oldC = c;
  clearC();
  results[at + 1u] = oldC;
}
