// Trap: a store that goes part by part must not let its first parts change the value or the place of the later ones.
//> storage 0: f32 1 2 3 4    0 6 7 8
//> expect 0: f32 3 2 1 4    1 6 9 8
#version 450

layout(binding = 0, row_major) buffer State { mat2 swapped; mat2 picked; };

void main() {
  swapped[0] = swapped[0].yx;
  picked[int(picked[0].x)] = vec2(1.0, 9.0);
}
