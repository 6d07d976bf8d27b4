// Trap: HLSL takes an offset in sixteenths of a pixel.
//> multisampled
//> refused wgsl
//> misjudged hlsl    # vkd3d has no eval_snapped
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

void main() {
  result = interpolateAtOffset(color, vec2(0.25, -0.375));
}
