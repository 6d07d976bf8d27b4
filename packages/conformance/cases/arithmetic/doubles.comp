// Trap: a double is two words in a buffer, and its constants need all their digits and a suffix.
//> refused wgsl wgsl-min
//> storage 1: f64 1.5 4294967296
//> output 0: f64 4294967297.5 6442450944 f32 1.5 u32 1 f64 0.1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { double a, b; };
void putDouble(const double value) { put(unpackDouble2x32(value)); }

void main() {
  putDouble(a + b); putDouble(a * b);
  put(float(a)); put(a < b);
  putDouble(min(a, 0.1lf));
}
