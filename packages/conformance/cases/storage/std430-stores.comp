// Trap: a store of a whole vector, matrix, array or struct must leave the padding alone.
//> push: f32 1
//> output 0: f32 1 2 3 _
//>   1 2 3 _  4 5 6 _  7 8 9 _
//>   1 1 1 _  2 2 2 _
//>   _*12                           # items[0]
//>   1 _ _ _  2 3 4 _  5 6 7 _      # items[1]
#version 450

struct Item { float a; vec3 b; vec2 c; float d; };
layout(binding = 0) buffer Block { vec3 triple; mat3 three; vec3 triples[2]; Item items[]; };
layout(push_constant) uniform In { float one; };

void main() {
  triple = vec3(1, 2, 3) * one;
  three = mat3(1, 2, 3, 4, 5, 6, 7, 8, 9) * one;
  triples = vec3[2](vec3(one), vec3(one + one));
  items[int(one)] = Item(one, vec3(2, 3, 4), vec2(5, 6), 7.0);
}
