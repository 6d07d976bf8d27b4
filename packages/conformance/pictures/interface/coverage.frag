// Trap: the masks are signed arrays in GLSL, and a centroid differs from the centre only at an edge.
//> multisampled
#version 450

layout(location = 0) centroid in vec2 atCentroid;
layout(location = 1) in vec2 atCenter;
layout(location = 0) out vec4 result;
layout(location = 1) out vec4 covered;

void main() {
  result = vec4(atCentroid, atCenter);
  covered = vec4(gl_SampleMaskIn[0]);
  gl_SampleMask[0] = ~(1 << int(gl_FragCoord.x) % 5);
}
