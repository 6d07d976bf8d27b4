// Trap: FXC loses a return in an inner loop that it unrolls, and a switch may be written as such a loop.
//> storage 1: 4
//> output 0: 7 8 9 10

@group(0) @binding(0) var<storage, read_write> results: vec4u;
@group(0) @binding(1) var<storage> choice: u32;

fn from_loop() -> array<u32, 2> {
  for (var i = 0; i < 3; i++) {
    for (var j = 0; j < 1; j++) {
      if choice == 4 { return array(7, 8); }
    }
  }
  return array(1, 1);
}

fn from_switch() -> u32 {
  for (var i = 0u; i < 3; i++) {
    switch choice {
      default {
        if choice == i { break; }
        if choice == 4 { return 9; }
      }
    }
  }
  return 1;
}

@compute @workgroup_size(1)
fn main() {
  let pair = from_loop();
  results = vec4(pair[0], pair[1], from_switch(), 10);
  for (var i = 0; i < 3; i++) {
    for (var j = 0; j < 1; j++) {
      if choice == 4 { return; }
    }
  }
  results.w = 1;
}
