// Trap: declarations come in any order, built-in names can be shadowed, and a local is not in scope in its initialiser.
//> storage 1: 5
//> output 0: 6 12 13 6    # each `x` is made from the one outside it
//>   7 9 3 2              # this `min` adds, this `vec2i` is unsigned, and `f32` is a value
//>   0 1 6
// #include "../put.inc"

@compute @workgroup_size(1)
fn main() {
  let x = x + 1;
  put(x);
  {
    let x = x * 2;
    put(x);
    { var x = x; x++; put(x); }
  }
  put(x);
  put(min(3, 4));
  put(vec2i(8, 9).y);
  let f32 = Row(1, 2, 3);
  put(f32[count - 1]);
  put(second(f32));
  for (var x = 0u; x < 2; x++) { put(x); let x = 9u; }
  put(x);
}

fn second(Row: Row) -> u32 { return Row[1]; }
fn min(a: u32, b: u32) -> u32 { return a + b; }
alias Row = array<Word, count>;
alias vec2i = vec2<Word>;
const count = pair + 1;
const pair = 2;
alias Word = u32;
@group(0) @binding(1) var<storage> x: Word;
