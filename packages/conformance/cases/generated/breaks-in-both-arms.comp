// Trap: the arms of an `if` that ends a case lose their `break`s, and must still not run into the next case.
//> storage 1: 0 1 2 3
//> output 0: 10 21 30 41
#version 450

layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { uint results[]; };
layout(binding = 1) readonly buffer In { uint inputs[]; };

void main() {
  uint me = gl_LocalInvocationIndex;
  switch (inputs[me]) {
    case 0u: case 1u:
      if (inputs[me] == 0u) { results[me] = 10u; break; } else { atomicExchange(results[me], 21u); break; }
    case 2u: results[me] = 30u; break;
    default: results[me] = 41u;
  }
}
