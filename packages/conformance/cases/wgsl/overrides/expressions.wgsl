// Trap: an override's default may use any constant function, and few of them are operations on SPIR-V's
// specialisation constants.
//> override base: f32 16
//> override 0: 5
//> output 0: f32 ~4 33    u32 16 2 3 160 1    i32 -1
// #include "../put.inc"

override base = 1.0;
@id(0) override count = 1u;
override root = sqrt(base);
override scaled = base * 2 + 1;
override whole = u32(base);
override bits = countOneBits(count);
override third = whole / count;
override shifted = count << count;
override is_large = base > 10 || count == 0;
override rest = -i32(whole) % i32(count);

@compute @workgroup_size(1)
fn main() {
  put_2f(vec2(root, scaled));
  put_4u(vec4(whole, bits, third, shifted));
  put_b(is_large);
  put_i(rest);
}
