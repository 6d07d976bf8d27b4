// Trap: FXC cannot store to a matrix's column or element by a run-time index in a loop that it cannot unroll.
//> storage 1: 2  2 1  0 0
//> output 0: f32 11 11  3 4  10 10    # columns 2 and 0
//>   21 2  3 4  5 20                  # elements (2, 1) and (0, 0)
//>   1 31  3 4  5 30                  # row 1 of columns 2 and 0
//>   1 2  40 4  5 6                   # row 0 of column 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count, places[]; };

void main() {
  mat3x2 columns = mat3x2(1, 2, 3, 4, 5, 6), elements = columns, byColumn = columns, byRow = columns;
  for (uint i = 0u; i < count; i++) {
    uint column = places[2u * i], row = places[2u * i + 1u];
    columns[column] = vec2(10u + i);
    elements[column][row] = float(20u + i);
    byColumn[column].y = float(30u + i);
    if (i == 1u) byRow[1][row] = 40.0;
  }
  put(columns); put(elements); put(byColumn); put(byRow);
}
