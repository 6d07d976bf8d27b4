// Trap: a conservative depth has a semantic of its own in HLSL. There is no colour.
#version 450

layout(location = 0) in float lift;
layout(depth_greater) out float gl_FragDepth;

void main() {
  gl_FragDepth = 0.9 + lift / 10;
}
