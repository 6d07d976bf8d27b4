// Trap: a printed float must read back to the same bits, the smallest integer has no literal, and `--` is an operator.
//> storage 1: f32 1 i32 3
//> output 0: 0x3dcccccd 0x7f7fffff 0x00800000 0x3f800001 0x4b7fffff 0x501502f9
//>   f32 0.5 1 3                 # 1 / 2 has to stay a float division
//>   i32 -2147483645 3 8 -9
// #include "../put.inc"

struct In { one: f32, three: i32 }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  put_3f(input.one * vec3(0.1, 0x1.fffffep127, 0x1p-126));
  put_3f(input.one * vec3(0x1.000002p0, 16777215, 1e10));
  let one = 1f;
  put_3f(vec3(one / 2, - -input.one, input.one - -2));
  put_4i(vec4(-2147483648 + input.three, - -input.three, input.three - -5, -input.three * - -3));
}
