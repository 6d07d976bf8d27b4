// Trap: abstract integers have 64 bits, and concrete ones wrap. A product of doubles loses the low bits of both.
//> output 0: 1 4294967295 2147483647    # (2^53 + 1) % 2; 2^62 / 2^30 - 1; (2^63 - 1) >> 32
//>   1 4294967295 0                     # (2^32 - 1)^2 = 1 mod 2^32; 0 - 1; 2^16 * 2^16
//>   i32 1 -2147483648 2147483647       # (2^31 - 1)^2 = 2^62 - 2^32 + 1; max + 1; min - 1
//>   -3 -1 -4 -2147483648               # division truncates; an arithmetic shift floors; abs(min) is min
// #include "../put.inc"

const max_i32 = 2147483647i;
const min_i32 = i32(-2147483648);

@compute @workgroup_size(1)
fn main() {
  put(9007199254740993 % 2);
  put((1 << 62) / (1 << 30) - 1);
  put(0x7fffffffffffffff >> 32);
  put(0xffffffffu * 0xffffffffu);
  put(0u - 1u);
  put(65536u * 65536u);
  put_i(max_i32 * max_i32);
  put_i(max_i32 + 1);
  put_i(min_i32 - 1);
  put_4i(vec4(-7 / 2, -7 % 2, -7 >> 1, abs(min_i32)));
}
