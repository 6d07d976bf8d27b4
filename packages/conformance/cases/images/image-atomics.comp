// Trap: an atomic on a texel keeps its signedness. WGSL has none.
//> refused wgsl wgsl-min
//> image 2 r32i 2d_array 2x1x2: i32 5*4
//> image 3 r32ui 3d 1x1x2: 5 6
//> push: 1
//> expect 2: i32 _ _ _ -1
//> expect 3: 7 0xffffffff
//> output 0: 5 6 5
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 2, r32i) uniform iimage2DArray layers;
layout(binding = 3, r32ui) uniform uimage3D volume;
layout(push_constant) uniform Indices { int one; };

void main() {
  put(imageAtomicMin(layers, ivec3(one, 0, one), -one));
  put(imageAtomicMax(volume, ivec3(0, 0, one), uint(-one)));
  put(imageAtomicCompSwap(volume, ivec3(0), 5u, 7u));
}
