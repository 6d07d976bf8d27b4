// Trap: HLSL's `dot` rounds doubles to floats.
//> storage 0: f64 16777217 1    1 2    0 0
//> expect 0: _*8 f64 16777219
//> refused wgsl wgsl-min
#version 450

layout(binding = 0) buffer State { dvec2 a, b; double product; };

void main() {
  product = dot(a, b);
}
