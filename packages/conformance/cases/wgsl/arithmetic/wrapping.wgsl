// Trap: signed arithmetic wraps, so an optimiser may not assume that `x + 1 > x`.
//> storage 1: i32 2147483647 -2147483648
//> output 0: i32 -2147483648 2147483647 -2 -2147483648
//>   -2147483648 -2147483648 1    # abs(MIN); MAX++; MAX^2 + MIN^2 = 1 mod 2^32
//>   u32 0 0 1 1 i32 -1           # MAX * 2 / 2 is -2 / 2
// #include "../put.inc"

@group(0) @binding(1) var<storage> input: vec2i;

@compute @workgroup_size(1)
fn main() {
  let highest = input.x;
  let lowest = input.y;
  put_4i(vec4(highest + 1, lowest - 1, highest * 2, -lowest));
  put_i(abs(lowest));
  var x = highest;
  x++;
  put_i(x);
  put_i(dot(input, input));
  put_b(highest + 1 > highest);
  put_b(lowest - 1 < lowest);
  put_b(abs(lowest) < 0);
  put_b(-lowest < 0);
  put_i(highest * 2 / 2);
}
