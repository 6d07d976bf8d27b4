// Trap: these operands are errors as constants. Through a `let` they are legal, and no later folding may object.
//> storage 1: 7
//> output 0: 7 0 14 3 0 7    # x / 0; x % 0; a shift by 33 is one by 1; min(max(7, 9), 3); no bit lies past 32
//>   i32 -2147483648 0 5
// #include "../put.inc"

@group(0) @binding(1) var<storage> seven: u32;

@compute @workgroup_size(1)
fn main() {
  let zero = 0u;
  let far = 33u;
  let low = 9u;
  put(seven / zero);
  put(seven % zero);
  put(seven << far);
  put(clamp(seven, low, 3));
  put(extractBits(seven, far, 4));
  put(insertBits(seven, 0, far, 4));
  let lowest = i32(-2147483648);
  let minus_one = -1;
  put_i(lowest / minus_one);
  put_i(lowest % minus_one);
  put_i(5 / (minus_one + 1));
}
