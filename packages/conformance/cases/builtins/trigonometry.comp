// Trap: `atan` of two operands takes y first and knows the quadrant, and HLSL has no inverse hyperbolics.
// At ln 2, sinh is 3/4, cosh 5/4 and tanh 3/5.
//> storage 1: f32 0.5235988 0.5 1 -1  0.6931472 0.75 1.25 0.6  180
//> output 0: f32 ~0.5 ~0.8660254 ~0.5773503    # of pi / 6
//>   ~0.5235988 ~1.0471976 ~0.7853982
//>   ~2.3561945 ~-0.7853982 ~-2.3561945 ~0.4636476
//>   ~0.75 ~1.25 ~0.6
//>   ~0.6931472 ~-0.6931472 ~0.6931472 ~0.6931472 ~-0.6931472
//>   ~3.1415927 ~30
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec4 a, h; float straight; };

void main() {
  put(sin(a.x)); put(cos(a.x)); put(tan(a.x));
  put(asin(a.y)); put(acos(a.y)); put(atan(a.z));
  put(atan(a.zwwy, a.wzwz));
  put(sinh(h.x)); put(cosh(h.x)); put(tanh(h.x));
  put(asinh(vec2(h.y, -h.y))); put(acosh(h.z)); put(atanh(vec2(h.w, -h.w)));
  put(radians(straight)); put(degrees(a.x));
}
