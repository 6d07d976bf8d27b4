// Trap: an abstract value takes its type from its use, but only after its own expression has been worked out.
//> storage 1: 1
//> output 0: f32 0 0.5 7 3.5     # 1 / 2 is an integer division even where an f32 is wanted
//>   u32 4000000000              # no i32 could hold it
//>   f32 0 0.25                  # a run-time index makes the array f32 first, and a constant one does not
//>   i32 -2147483648 10          # a `let` is an i32 and no constant, so it wraps
//>   f32 2.5 2
// #include "../put.inc"

@group(0) @binding(1) var<storage> one: u32;
const seven = 7;
const large = array(0.0, 16777216.25);

@compute @workgroup_size(1)
fn main() {
  let half: f32 = 1 / 2;
  put_4f(vec4(half, 1 / 2.0, seven, seven / 2f));
  put(3999999999 + one);
  put_f(large[one] - 16777216);
  put_f(large[1] - 16777216);
  let highest = 2147483647;
  put_i(highest + 1);
  put_i(array(5, 10)[one]);
  put_f(max(1, 2.5));
  put_f(clamp(f32(one), 2, 3));
}
