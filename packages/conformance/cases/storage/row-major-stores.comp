// Trap: a store to a row-major matrix transposes, and a store to its column is strided.
//> push: 1
//> output 0: f32 1 4  2 5  3 6 _ _    # tall
//>   1 3 5 _  2 4 6 _                 # wide
//>   _ 7 _ _  _ 8 _ _                 # a column of list[0]
//>   _ _ _ _  _ _ 9 _                 # an element of list[1]
//>   1 3 2 4  5 7 6 8
#version 450

struct Box { mat2 pair[2]; };
layout(binding = 0, row_major) buffer Block { mat2x3 tall; mat3x2 wide; mat3x2 list[2]; Box box; };
layout(push_constant) uniform In { int one; };

void main() {
  tall = mat2x3(1, 2, 3, 4, 5, 6) * float(one);
  wide = mat3x2(1, 2, 3, 4, 5, 6) * float(one);
  list[one - 1][one] = vec2(7, 8);
  list[one][one + 1][one] = 9.0;
  box = Box(mat2[2](mat2(one, 2, 3, 4), mat2(5, 6, 7, 8)));
}
