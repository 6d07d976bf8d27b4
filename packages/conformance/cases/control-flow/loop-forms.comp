// Trap: `continue` runs the update and a do-while's test; a test with an effect runs once more than the body; and a
// counter read after its loop has the value of the trip that left.
//> storage 1: 5
//> output 0: 8 5    # 0 + 1 + 3 + 4
//>   9 5            # 1 + 3 + 5
//>   1  6  3  3 2   # one trip at least; six tests; left by break; two counters meet
//>   15             # the update reads what the body changed: 0, 1, 3, 7, 15
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint five; };

void main() {
  uint sum = 0u, i, j;
  for (i = 0u; i < five; i++) {
    if (i == 2u) continue;
    sum += i;
  }
  put(sum); put(i);
  sum = i = 0u;
  do {
    if (++i % 2u == 0u) continue;
    sum += i;
  } while (i < five);
  put(sum); put(i);
  i = 0u;
  do i++; while (five == 0u);
  put(i);
  for (i = 0u; i++ < five;) {}
  put(i);
  for (i = 0u; i < five; i++) if (i * i > five) break;
  put(i);
  for (i = 0u, j = five; i < j; i++, j--) {}
  put(i); put(j);
  for (i = 0u; i < 2u * five; i += j) j = i + 1u;
  put(i);
}
