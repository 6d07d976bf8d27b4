// Trap: an operand is read before a later call changes it.
//> output 0: 3        # 1 + 2
//>   6                # 3 + 3
//>   3 4 4 5          # arguments
//>   566              # 5, 6, 6
//>   6 7              # select takes its false value first
//>   7 8 i32 -1       # a member of an aggregate; 8 - 9
// #include "../put.inc"

var<private> counter = 1u;
fn next() -> u32 { counter++; return counter; }
fn digits(a: u32, b: u32, c: u32) -> u32 { return a * 100 + b * 10 + c; }
struct Pair { first: u32, second: u32 }

@compute @workgroup_size(1)
fn main() {
  put(counter + next());
  put(next() + counter);
  put_4u(vec4(counter, next(), counter, next()));
  put(digits(counter, next(), counter));
  put(select(counter, next(), false));
  put(counter);
  let pair = Pair(counter, next());
  put(pair.first);
  put(pair.second);
  put(counter - next());
}
