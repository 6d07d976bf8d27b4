// Trap: image operands come in mask-bit order, Proj divides, and a float layer is rounded and clamped.
// Each texel holds its own index. The point is the centre of texel (1, 1) of level 0.
//> texture 1 r32f 2d 4x4 levels=2: f32 0..19
//> sampler 1 nearest
//> texture 2 r32f 2d_array 1x1x3: f32 0..2
//> sampler 2 nearest
//> texture 3 r32f cube 1x1x6: f32 0..5
//> sampler 3 nearest
//> texture 4 r32f cube_array 1x1x12: f32 0..11
//> sampler 4 nearest
//> push: f32 0.375 0.375 1
//> output 0: f32 5 16 3    # level 0, level 1, moved by (2, -1)
//>   16 17                 # a gradient of two texels picks level 1; then moved by (1, 0)
//>   5 5                   # projected, from three and from four components
//>   1 2 0 2               # layers 0.75, 1.75, -1 and 7
//>   3 10                  # the face -y; the face +z of the second cube
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler2DArray layers;
layout(binding = 3) uniform samplerCube cube;
layout(binding = 4) uniform samplerCubeArray cubes;
layout(push_constant) uniform In { vec2 point; float one; };

void main() {
  put(textureLod(plane, point, 0.0).x); put(textureLod(plane, point, one).x);
  put(textureLodOffset(plane, point, 0.0, ivec2(2, -1)).x);
  vec2 dx = vec2(0.5 * one, 0), dy = dx.yx;
  put(textureGrad(plane, point, dx, dy).x); put(textureGradOffset(plane, point, dx, dy, ivec2(1, 0)).x);
  put(textureProjLod(plane, vec3(point, one) * 2.0, 0.0).x); put(textureProjLod(plane, vec4(point * 2.0, 9, 2), 0.0).x);
  for (int i = 0; i < 4; i++) put(textureLod(layers, vec3(point, vec4(0.75, 1.75, -1, 7)[i] * one), 0.0).x);
  put(textureLod(cube, vec3(0, -one, 0), 0.0).x); put(textureLod(cubes, vec4(0, 0, one, one), 0.0).x);
}
