// Trap: a kill stops the invocation, so it ends loops and callers, and later stores do not happen.
#version 450

layout(binding = 0) buffer Visits { uint before; uint after; uint marks[256]; };
layout(binding = 1, r32ui) writeonly uniform uimage2D marked;
layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

float passOrKill(float value) {
  if (value < 0.35) discard;
  return value;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  atomicAdd(before, 1);
  result = color;
  float value = color.r;
  // Only the kill ends this for small values.
  while (value < 0.6) value = passOrKill(value) * 1.5;
  atomicAdd(after, 1);
  marks[pixel.y * 16 + pixel.x] = 7;
  imageStore(marked, pixel, uvec4(pixel.x + 100));
  result.a = value;
}
