// Trap: FXC cannot store by a run-time index to an array inside a local struct, at any depth.
//> storage 1: 2  2 0
//> output 0: 7  11 0 10  8
//>   0 0 0 21  0 0 0 0  0 0 20 0    # component i of the second cell, in rows 2 and 0
//>   1 0 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count, places[]; };
struct Flat { uint head, items[3], tail; };
struct Row { uvec2 cells[2]; };
struct Grid { Row rows[3]; };
Flat global;

void mark(inout Flat target, uint place) { target.items[place] += 1u; }

void main() {
  Flat local = Flat(7u, uint[3](0u, 0u, 0u), 8u);
  global = local;
  Row empty = Row(uvec2[2](uvec2(0), uvec2(0)));
  Grid grid = Grid(Row[3](empty, empty, empty));
  for (uint i = 0u; i < count; i++) {
    local.items[places[i]] = 10u + i;
    grid.rows[places[i]].cells[count - 1u][i] = 20u + i;
    mark(global, places[i]);
  }
  put(local.head); put(local.items[0]); put(local.items[1]); put(local.items[2]); put(local.tail);
  for (int row = 0; row < 3; row++) { put(grid.rows[row].cells[0]); put(grid.rows[row].cells[1]); }
  put(global.items[0]); put(global.items[1]); put(global.items[2]);
}
