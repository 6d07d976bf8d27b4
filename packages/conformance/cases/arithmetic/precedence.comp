// Trap: an inlined expression needs its parentheses, and two minus signs may not touch.
//> storage 1: i32 20 6 3 f32 8 4 2
//> output 0: i32
//>   17 10 40 2      # 20 - (6 - 3), 20 / (6 / 3), 20 * (6 / 3), 20 % (6 * 3)
//>   20 26 25 -26    # -(-20), 20 - -6, 20 - -5, -(20 + 6)
//>   3 7 208 -5      # (20 | 7) & 3, (20 & 6) + 3, (20 + 6) << 3, ~(20 & 6)
//>   1 9 0           # (20 & 6) == 4, (true ? 6 : 20) + 3, !(true || false)
//>   f32 1 6 8 12    # 8 / (4 * 2), 8 - (4 - 2), -(-8), a swizzle of a sum
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { int a, b, c; float x, y, z; };

void main() {
  put(ivec4(a - (b - c), a / (b / c), a * (b / c), a % (b * c)));
  put(ivec4(-(-a), a - (-b), a - (-5), -(a + b)));
  put(ivec4((a | 7) & c, (a & b) + c, (a + b) << c, ~(a & b)));
  put((a & b) == 4); put((a > b ? b : a) + c); put(!(a > b || b < c));
  put(vec4(x / (y * z), x - (y - z), -(-x), (vec2(z, x) + vec2(x, y)).y));
}
