// Trap: `&&` and `||` skip their right side, and `&`, `|` and `select` skip nothing. Each call leaves its mark.
//> storage 1: 0
//> output 0: 0 1          # both calls are skipped
//>   12 0 13 1            # `&` and `|` call
//>   14 15 1              # select calls both, the false one first
//>   16 17 0 18 1         # (no || 16 is true) && 17 is false; yes && 18
//>   20 21                # the third condition is never reached
//>   30 30 30 2           # a loop's condition runs before each pass
// #include "../put.inc"

@group(0) @binding(1) var<storage> zero: u32;
fn mark(id: u32, result: bool) -> bool { put(id); return result; }

@compute @workgroup_size(1)
fn main() {
  let no = zero != 0;
  let yes = !no;
  put_b(no && mark(10, true));
  put_b(yes || mark(11, false));
  put_b(no & mark(12, true));
  put_b(yes | mark(13, false));
  put_b(select(mark(14, false), mark(15, true), yes));
  put_b((no || mark(16, true)) && mark(17, false));
  put_b(yes && mark(18, true));
  if mark(20, no) {} else if mark(21, yes) {} else if mark(22, yes) {}
  var i = zero;
  while i < 9 && mark(30, i < 2) { i++; }
  put(i);
}
