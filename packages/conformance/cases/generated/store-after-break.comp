// Trap: FXC loses a case's store to workgroup memory if a conditional `break` comes before it.
//> storage 1: 2 0 5 6
//> output 0: 12 12 12 12
#version 450

layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { uint results[]; };
layout(binding = 1) readonly buffer In { uint choice, leaves, first, second; };
shared uint cells[4];

void main() {
  uint me = gl_LocalInvocationIndex;
  cells[me] = 7u;
  barrier();
  switch (choice) {
    case 2u:
      if (leaves != 0u) break;
      cells[me] += first;
      break;
    case 0u: cells[me] += second; break;
    case 3u: results[me] = 1u; break;
  }
  results[me] = cells[me];
}
