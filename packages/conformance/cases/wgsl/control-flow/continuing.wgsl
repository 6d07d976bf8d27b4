// Trap: `continue` runs the continuing block, which sees the body's declarations, and `break if` reads after it.
//> storage 1: 3
//> output 0: 100 0 10 102 20 3    # pass 1 skips its 101; the test sees i = 3
//>   0 2                          # `continue` in a `for` runs the update
//>   1 2 3 4                      # a `let` from before the update is the old value, so there is one more pass
// #include "../put.inc"

@group(0) @binding(1) var<storage> count: u32;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    let tens = i * 10;
    if i == 1 { continue; }
    put(100 + i);
    continuing {
      put(tens);
      i++;
      break if i == count;
    }
  }
  put(i);
  for (var j = 0u; j < count; j++) {
    if j == 1 { continue; }
    put(j);
  }
  var k = 0u;
  loop {
    let old = k;
    continuing {
      k++;
      put(k);
      break if old == count;
    }
  }
}
