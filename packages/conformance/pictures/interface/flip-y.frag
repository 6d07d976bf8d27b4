// Trap: the flip comes once, at every return, and the shader reads back the y that it wrote.
//> vertex flip-y.vert
//> flip_y
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;
layout(location = 1) out vec4 orientation;

void main() {
  result = color;
  orientation = vec4(gl_FragCoord.xy, dFdyFine(color.r), gl_FrontFacing);
}
