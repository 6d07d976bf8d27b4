// Trap: a loop that might be endless is given a bound, which must not end one that merely runs long.
//> storage 1: 27 60000 4294967294
//> output 0: 111    # the Collatz steps from 27
//>   60000 4        # the counter wraps: 2^32 - 2, 2^32 - 1, 0, 1
// #include "../put.inc"

@group(0) @binding(1) var<storage> input: array<u32, 3>;

@compute @workgroup_size(1)
fn main() {
  var n = input[0];
  var steps = 0u;
  while n != 1 {
    n = select(3 * n + 1, n / 2, n % 2 == 0);
    steps++;
  }
  put(steps);
  var passes = 0u;
  loop {
    passes++;
    if passes == input[1] { break; }
  }
  put(passes);
  passes = 0;
  for (var i = input[2]; i != 2; i++) { passes++; }
  put(passes);
}
