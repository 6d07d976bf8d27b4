// Trap: folding in doubles skips the rounding after each f32 operation, and `Math.round` does not tie to even.
//> output 0: f32 0 0.25    # 2^24 + 1/4 rounds to 2^24 as f32, and not as an abstract float
//>   0 2 2 -2              # ties go to the even neighbour
//>   3 0.1875 -1.5         # hexadecimal literals; a remainder has the dividend's sign
// #include "../put.inc"

@compute @workgroup_size(1)
fn main() {
  put_f((16777216f + 0.25f) - 16777216f);
  put_f((16777216.0 + 0.25) - 16777216.0);
  put_4f(round(vec4(0.5, 1.5, 2.5, -2.5)));
  put_3f(vec3(0x1.8p1, 0x.3p0f, -5.5 % 2));
}
