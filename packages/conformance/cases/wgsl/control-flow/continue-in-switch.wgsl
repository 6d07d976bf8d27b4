// Trap: a copy of the continuing block inside a switch would have its `break` leave the switch, not the loop.
//> storage 1: 4
//> output 0: 50 0    # i = 0 breaks from the switch
//>   2               # i = 1 continues
//>   7 50 4          # i = 2 goes through the inner switch
//>   6               # i = 3 continues from the inner switch, and the loop ends
//>   4
// #include "../put.inc"

@group(0) @binding(1) var<storage> count: u32;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    var double = i * 2;
    switch i {
      case 0 { break; }
      case 1 { continue; }
      default {
        switch i { default { if i == 3 { continue; } } }
        put(7);
      }
    }
    put(50);
    continuing {
      put(double);
      i++;
      break if i >= count;
    }
  }
  put(i);
}
