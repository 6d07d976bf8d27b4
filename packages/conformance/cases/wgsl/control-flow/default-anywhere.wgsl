// Trap: `default` may come first or stand in a list of selectors, and no case falls through.
//> storage 1: i32 -1 0 1 2 3
//> output 0: 30 11    20 11    10 12    20 11    30 13
// #include "../put.inc"

@group(0) @binding(1) var<storage> selectors: array<i32, 5>;
const three = 3;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 5; i++) {
    switch selectors[i] {
      case 1: { put(10); }
      case 0, default, { put(20); }
      case -1, three { put(30); }
    }
    switch selectors[i] {
      default { put(11); }
      case 1 { put(12); }
      case three { put(13); }
    }
  }
}
