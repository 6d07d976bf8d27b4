// Trap: WGSL gives no precedence among bitwise operators, between && and ||, or among comparisons; it reads
// `a < b, c > d` as a template list; and it neither splats nor negates an unsigned integer.
//> storage 1: i32 12 10 6 1
//> output 0: i32 14 14 4  176 5    # (12 & 10) | 6; 12 | (10 & 6); (12 ^ 10) & 12; 22 << 3; 10 >> 1
//>   0 1  1 0  1 1
//>   8 2  24 20  3 2  -12 -10
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int a, b, c, d; };

void main() {
  put(a & b | c); put(a | b & c); put((a ^ b) & a); put(a + b << d + 2); put(b >> (c & d | d));
  put(bvec2(a < b, c > d));
  bool p = a > b, q = b < c, r = c < d;
  put(p || q && r); put((p || q) && r);
  put(a < b == c < d); put(a < b != c > d);
  put(ivec2(a, c) & b); put(uvec2(a, b) << d); put(ivec2(a, b) >> uint(d + d)); put(-uvec2(a, b));
}
