#version 450

struct Surface { vec3 normal; mat2 frame; float weights[2]; };

layout(location = 0) in vec4 position;
layout(location = 2) in mat2x4 source;
layout(location = 5) in vec4 extra;
layout(location = 7) in ivec2 counts;
layout(location = 0) out Surface surface;
layout(location = 5) out Block { flat int count; noperspective vec2 screen[2]; } block;
layout(location = 8, component = 0) out float low;
layout(location = 8, component = 1) out vec2 middle;
layout(location = 8, component = 3) out float high;

void finish() {
  high = low * 2;
  gl_Position = position;
}

void main() {
  surface = Surface(source[0].xyz, mat2(source[1].xy, source[1].zw), float[](extra.x, extra.y));
  block.count = counts.x * 3 + counts.y;
  block.screen = vec2[](extra.zw, extra.yx);
  low = source[0].w;
  middle = extra.xz * extra.yw;
  finish();
  if (counts.x == 0) return;
  middle.y += 1;
}
