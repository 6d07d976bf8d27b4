// Trap: HLSL gives a sample's position from the pixel's centre, and Vulkan from its corner.
//> multisampled
//> refused wgsl
#version 450

layout(location = 0) in vec4 color;
layout(location = 0) out vec4 result;

void main() {
  result = gl_SamplePosition.xyxy * floor(color * 4) * (gl_SampleID == 1 ? 4 : 0);
}
