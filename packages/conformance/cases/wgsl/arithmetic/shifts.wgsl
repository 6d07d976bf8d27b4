// Trap: a shift count is taken modulo 32, and `<<` of a signed value wraps.
//> storage 1: 32 33 63 4294967295 i32 -8 _ _ _
//> output 0: 1 2 0x80000000 0x80000000
//>   0x80000000 0x40000000 1 1
//>   i32 -8 -4 -1 -1    -8 -16 0 0
//>   -4 -16
// #include "../put.inc"

struct In { counts: vec4u, negative: i32 }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  put_4u(vec4(1u) << input.counts);
  put_4u(vec4(0x80000000u) >> input.counts);
  put_4i(vec4(input.negative) >> input.counts);
  put_4i(vec4(input.negative) << input.counts);
  var x = input.negative;
  x >>= input.counts.y;
  put_i(x);
  put_i(input.negative << input.counts.y);
}
