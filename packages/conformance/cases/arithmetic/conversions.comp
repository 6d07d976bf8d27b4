// Trap: float to integer truncates and reaches the top of each range; a bitcast is not a conversion.
//> storage 1: f32 -2.75 2.75 4294967040 -2147483648 u32 0x80000000 0
//> output 0: i32 -2 2 u32 2 4294967040 i32 -2147483648
//>   f32 2147483648 -2147483648    # the same bits, unsigned and signed
//>   u32 0x40300000 1 0 1 f32 1 0 i32 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 f; uint top, zero; };

void main() {
  put(ivec2(f.xy)); put(uvec2(f.yz)); put(int(f.w));
  put(float(top)); put(float(int(top)));
  put(floatBitsToInt(f.y)); put(bool(top)); put(bool(zero)); put(bool(f.x));
  put(vec2(bvec2(top, zero))); put(int(f.x < f.y));
}
