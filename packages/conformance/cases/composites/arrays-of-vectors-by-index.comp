// Trap: the index of the array and that of the vector or matrix inside it are both known only at run time.
//> storage 1: 2
//> output 0: f32 0 10  11 0    # vectors[i][1 - i]
//>   0 0 0 0  20 21 0 0        # matrices[1][0][i]
//>   0 30 31 0                 # grid[i][1 - i]
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { uint count; };

void main() {
  vec2 vectors[2] = {vec2(0), vec2(0)};
  mat2 matrices[2] = {mat2(0), mat2(0)};
  float grid[2][2] = {{0.0, 0.0}, {0.0, 0.0}};
  for (uint i = 0u; i < count; i++) {
    vectors[i][1u - i] = float(10u + i);
    matrices[count - 1u][count - 2u][i] = float(20u + i);
    grid[i][1u - i] = float(30u + i);
  }
  put(vectors[0]); put(vectors[1]);
  put(matrices[0]); put(matrices[1]);
  put(vec4(grid[0][0], grid[0][1], grid[1][0], grid[1][1]));
}
