// Trap: a scan that finds nothing gives -1, which is less than 0 only as an int. vkd3d gives 32 for `firstbit_shi` of
// 0, where Direct3D gives -1. That shows only here, where FXC tests the raw result.
//> misjudged hlsl-5.0 hlsl-5.1
//> storage 1: 0
//> output 0: 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int zero; };

void main() {
  put(findMSB(zero) < 0);
}
