// Trap: each function has its own base and operand order. Vulkan allows them all some error.
//> storage 1: f32 1 2 3 16
//> output 0: f32 ~8 ~9  ~2.7182818 ~0.6931472  ~8 ~4  ~4 ~0.25  ~2 ~4 ~8 ~65536
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 v; };

void main() {
  put(pow(v.yz, v.zy));
  put(exp(v.x)); put(log(v.y));
  put(exp2(v.z)); put(log2(v.w));
  put(sqrt(v.w)); put(inversesqrt(v.w));
  put(exp2(v));
}
