// Trap: only the discovery pass says which `<` opens a template list, and `>>` and `>=` may each be two tokens.
//> storage 1: 1 2 3 4
//> output 0: 1 0 1 0    # a < b; c > d; a < b || c > d; a < b && c > d
//>   6 3 8 1 4 5
// #include "../put.inc"

@group(0) @binding(1) var<storage> input: vec4<u32>;

/* A block comment /* nests, */ so this is // still inside. */
@compute @workgroup_size(1)
fn main() {
  let a = input.x; let b = input.y; let c = input.z; let d = input.w;
  put_4u(vec4<u32>(vec4((a < b), (c > d), a < b || c > d, a < b && c > d)));
  var nested: array<vec2<u32>, (8 >> 2)>= array<vec2<u32>, 2,>(vec2(a, 6), vec2(c));
  let pointer: ptr<function, vec2<u32>>= &nested[1];
  put(nested[0].y);
  put(pointer.x);
  put((a << b) << 1);
  put_b(d >> 1 >= b);
  put(d /*/ * 2 */);
  put(array<u32, 1 << 1>(a, 5)[a]);
}
