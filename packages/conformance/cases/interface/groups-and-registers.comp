// Trap: b, t and u are separate ranges, model 5.0 has no spaces, and the buffers that the writer adds need free
// registers.
//> uniform 1.0: 1
//> storage 2.0: 2
//> storage 1.1: 3
//> uniform 1: 4
//> storage 2.20: 5
//> uniform 2.30: 6
//> storage 3.0: 99    # declared and never used
//> push: 7
//> expect 1.1: 30
//> output 0: 1 2 3 4 5 6 7 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(set = 1, binding = 0) uniform A { uint a; };
layout(set = 2, binding = 0) readonly buffer B { uint b; };
layout(set = 1, binding = 1) buffer C { uint c; };
layout(set = 0, binding = 1) uniform D { uint d; };
layout(set = 2, binding = 20) buffer E { uint e; };
layout(set = 2, binding = 30) uniform F { uint f; };
layout(set = 3, binding = 0) buffer Unused { uint unused; };
layout(push_constant) uniform G { uint g; };

void main() {
  put(uvec4(a, b, c, d)); put(uvec4(e, f, g, gl_NumWorkGroups.x));
  c *= 10u;
}
