// Trap: `frexp` and `modf` give structs and keep the sign, and `sign` has the type of its operand.
//> storage 1: f32 -12 2.75 i32 -7 0
//> output 0: f32 -0.75 0.6875 i32 4 2    # -0.75 * 2^4; 0.6875 * 2^2
//>   f32 -0.75 -2    0.5 i32 4           # modf(-2.75); frexp(8) as a constant
//>   f32 -0.5 i32 -1 0                   # a float sign is halved, not divided as an integer
//>   f32 -48 1 0 -30.25 12               # ldexp; saturate; -12 * 2.75 + 2.75; a scalar's length
// #include "../put.inc"

struct In { floats: vec2f, integers: vec2i }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  let x = input.floats.x;
  let y = input.floats.y;
  var split = frexp(input.floats);
  put_2f(split.fract);
  put_i(split.exp.x);
  put_i(split.exp.y);
  put_2f(vec2(modf(-y).fract, modf(-y).whole));
  let folded = frexp(8.0);
  put_f(folded.fract);
  put_i(folded.exp);
  put_f(sign(x) / 2);
  put_i(sign(input.integers).x);
  put_i(sign(input.integers.y));
  put_f(ldexp(x, split.exp.y));
  put_2f(saturate(input.floats.yx));
  put_f(fma(x, y, y));
  put_f(length(x));
}
