// Trap: w is the reciprocal of the clip-space w, and Direct3D gives w itself.
#version 450

layout(location = 0) out vec4 position;
layout(location = 1) out vec4 inCallee;

vec4 scaled() {
  return gl_FragCoord / gl_FragCoord.w;
}

void main() {
  position = gl_FragCoord;
  inCallee = scaled();
}
