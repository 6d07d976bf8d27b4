// Trap: HLSL interpolates anew only from the input itself.
//> multisampled
//> refused wgsl
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 atSample;
layout(location = 1) out vec4 atCentroid;

void main() {
  atSample = interpolateAtSample(color, 3);
  atCentroid = vec4(interpolateAtCentroid(color.y));
}
