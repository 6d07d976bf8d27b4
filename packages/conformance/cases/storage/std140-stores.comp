// Trap: a storage buffer may be std140, with gaps after every element and column that a store must leave alone.
//> push: f32 1
//> output 0: f32 1 _ _ _  2 _ _ _
//>   1 2 _ _  3 4 _ _
//>   1 _ _ _  2 3 _ _  4 5 _ _  6 _ _ _
//>   7
#version 450

struct Small { float only; };
struct Item { Small small; vec2 list[2]; float tail; };
layout(binding = 0, std140) buffer Block { float scalars[2]; mat2 two; Item item; float last; };
layout(push_constant) uniform In { float one; };

void main() {
  last = 7.0 * one;
  item = Item(Small(one), vec2[2](vec2(2, 3), vec2(4, 5)), 6.0);
  two = mat2(1, 2, 3, 4) * one;
  scalars = float[2](one, 2.0);
}
