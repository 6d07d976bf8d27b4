// Trap: code after an exit is legal and never runs, and a function may end where control cannot reach.
//> storage 1: 2
//> output 0: 1 20 3 4 5
// #include "../put.inc"

@group(0) @binding(1) var<storage> two: u32;

fn by_branch(x: u32) -> u32 { if x == 2 { return 1; } else { return 2; } }
fn by_switch(x: u32) -> u32 { switch x { case 2 { return 20; } default { return 21; } } }
fn by_loop(x: u32) -> u32 { var i = 0u; loop { if i > x { return i; } i++; } }
fn early() -> u32 { return 4; put(99); }

@compute @workgroup_size(1)
fn main() {
  put(by_branch(two));
  put(by_switch(two));
  put(by_loop(two));
  put(early());
  loop { break; put(98); }
  for (var i = 0u; i < two; i++) { continue; put(97); }
  put(5);
  return;
  put(96);
}
