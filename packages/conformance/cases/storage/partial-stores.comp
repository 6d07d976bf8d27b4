// Trap: a store to some components, or to one chosen at run time, touches no other.
//> push: 1
//> output 0: f32 _ 1 _ _  3 _ _ 2
//>   _*4  4 5 6 _  _ 7 _ _
//>   i32 _ _ _ -8  1 0
#version 450

layout(binding = 0) buffer Block { vec4 a, b; mat3 m; ivec2 pairs[2]; bvec2 flags; };
layout(push_constant) uniform In { int one; };

void main() {
  a[one] = 1.0;
  b.wx = vec2(2, 3);
  m[one] = vec3(4, 5, 6);
  m[one + 1][one] = 7.0;
  pairs[one][one] = -8;
  flags = bvec2(one == 1, one == 0);
}
