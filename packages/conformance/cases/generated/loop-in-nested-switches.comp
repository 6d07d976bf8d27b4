// Trap: FXC stops with "internal error: no storage type for block output" at this loop in a switch in a switch.
//> uniform 1: 0 1 3 0    10 20 32 40
//> output 0: 33 33 33 33
#version 450

layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { int results[]; };
layout(binding = 1) uniform In { ivec4 choices, masks; };
struct Cell { ivec4 parts; uint count; };
shared Cell cells[4];
uint me;

float inspect(bvec2 flags, const Cell cell) { return flags.x ? float(cell.count) : 0.0; }

void scan() {
  switch (choices.x) {
    case 2: break;
    default:
      for (int j = 0; j < 3; j++) {
        if (choices.y > 0) continue;
        else results[me] += int(inspect(bvec2(true), cells[me]));
      }
  }
}

void main() {
  me = gl_LocalInvocationIndex;
  cells[me] = Cell(ivec4(27, 10, 1, 2), 5u);
  if (choices.x == 5) {
    scan();
  } else if (choices.y > 0) {
    for (int k = 0; k < 3; k++) {
      switch (choices.z) {
        case 0: scan(); break;
        case 3: cells[me].parts.z |= masks[cells[me].parts.w & 3]; break;
      }
    }
  }
  results[me] = cells[me].parts.z;
}
