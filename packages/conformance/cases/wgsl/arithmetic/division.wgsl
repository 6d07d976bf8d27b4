// Trap: x / 0 and MIN / -1 give x, their remainders are 0, and a remainder has the dividend's sign.
//> storage 1: i32 7 -2147483648 -7 7    0 -1 2 -2    u32 7 4294967295 0 9    0 2 0 4
//> output 0: i32 7 -2147483648 -3 -3    0 0 -1 1
//>   -2147483648 0 -7 0                 # as scalars
//>   7 -2147483648 -7 7    -7 -2147483648 7 -7    # by a scalar 0 and by a constant -1
//>   u32 7 2147483647 0 2    0 1 0 1    7 0
// #include "../put.inc"

struct In { a: vec4i, b: vec4i, c: vec4u, d: vec4u }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  let a = input.a;
  let b = input.b;
  put_4i(a / b);
  put_4i(a % b);
  var z = a.z;
  z /= b.x;
  put_4i(vec4(a.y / b.y, a.y % b.y, z, a.z % b.x));
  put_4i(a / b.x);
  put_4i(a / -1);
  put_4u(input.c / input.d);
  put_4u(input.c % input.d);
  put(input.c.x / input.d.x);
  put(input.c.x % input.d.x);
}
