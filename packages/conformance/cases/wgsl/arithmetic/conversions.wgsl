// Trap: a float converts to the nearest integer that the float type can hold too, and 2^31 - 1 is not one.
//> storage 1: f32 3e9 -3e9 1e20 -1.9    2147483520 4294967040 2147483648 0.9
//> output 0: i32 2147483520 -2147483648 2147483520 -1
//>   u32 3000000000 0 4294967040 0
//>   i32 2147483520 2147483520 u32 4294967040 0
//>   4294967295 1 0 f32 1    # i32 to u32 keeps the bits; bools
// #include "../put.inc"

@group(0) @binding(1) var<storage> input: array<vec4f, 2>;

@compute @workgroup_size(1)
fn main() {
  put_4i(vec4i(input[0]));
  put_4u(vec4u(input[0]));
  let edge = input[1];
  put_i(i32(edge.x));
  put_i(i32(edge.z));
  put(u32(edge.y));
  put(u32(edge.w));
  put(u32(i32(input[0].w)));
  put_b(bool(edge.w));
  put_b(bool(u32(edge.w)));
  put_f(f32(edge.w > 0));
}
