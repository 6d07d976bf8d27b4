// Trap: where FXC has folded a switch's selector, it may skip a default that has another label too.
//> storage 0: 1 2 3 4
//> expect 0: 2 3 4 5
#version 450

layout(local_size_x = 4) in;
layout(binding = 0) buffer State { int values[4]; };
shared int cells[4];

void main() {
  uint me = gl_LocalInvocationIndex;
  cells[me] = 7;
  barrier();
  bvec3 flags = bvec3(true, false, true);
  if (all(flags)) {
    values[me] = 9;
  } else {
    int old = values[me];
    int chosen = -1;
    switch (abs(cells[me]) >> 30) {
      case -1: break;
      case 1: default: chosen = old; break;
    }
    values[me] = chosen + 1;
  }
}
