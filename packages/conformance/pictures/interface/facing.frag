// Trap: values that the rasteriser makes must follow the varyings in HLSL, and are signed in GLSL.
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 facing;
layout(location = 1) out int primitive;

void main() {
  facing = gl_FrontFacing ? color : -color;
  primitive = gl_PrimitiveID - 8;
}
