// Trap: HLSL takes an offset in sixteenths of a pixel, and only from the input itself.
//> multisampled
//> refused wgsl
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 atOffset;
layout(location = 1) out vec4 atSample;
layout(location = 2) out vec4 atCentroid;

void main() {
  atOffset = interpolateAtOffset(color, vec2(0.25, -0.375));
  atSample = interpolateAtSample(color, 3);
  atCentroid = vec4(interpolateAtCentroid(color.y));
}
