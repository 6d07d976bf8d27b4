// Trap: structs, matrices, arrays and blocks take several locations, and components share one.
//> vertex varyings.vert
#version 450

struct Surface { vec3 normal; mat2 frame; float weights[2]; };

layout(location = 0) in Surface surface;
layout(location = 5) in Block { flat int count; noperspective vec2 screen[2]; } block;
layout(location = 8, component = 0) in float low;
layout(location = 8, component = 1) in vec2 middle;
layout(location = 8, component = 3) in float high;
layout(location = 0) out vec4 results[3];
layout(location = 3, component = 0) out vec3 head;
layout(location = 3, component = 3) out float tail;

void main() {
  results[0] = vec4(surface.normal, surface.weights[block.count & 1]);
  results[1] = vec4(surface.frame[0], surface.frame[1]);
  results[2] = vec4(block.screen[0], block.screen[1]) + block.count;
  head = vec3(middle, low);
  tail = high;
}
