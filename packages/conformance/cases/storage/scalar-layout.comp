// Trap: in scalar layout nothing is padded, so a 16-byte stride for three rows is wrong. An Item takes 13 words.
//> storage 1: f32 0..26
//> push: 1
//> output 0: f32 _ _*13  14..26
//> expect 1: f32 _  _ 18 19 20  _ _ _ 15 16 17
#version 450
#extension GL_EXT_scalar_block_layout : require

struct Item { float a; vec3 b; mat3 m; };
layout(binding = 0, scalar) buffer Target { float targetHead; Item targets[]; };
layout(binding = 1, scalar) buffer Source { float head; Item items[]; };
layout(push_constant) uniform In { int one; };

void main() {
  targets[one] = items[one];
  items[0].b = items[one].m[0];
  items[0].m[one] = items[one].b;
}
