// Trap: `x += f()` means `x = x + f()`, so the old value is read before the call changes it.
//> storage 1: 5
//> expect 1: 6       # 5 + 1, and the callee's 100 is lost
//> output 0: 11 2 3    # 10 + 1; (1, 2) + 1
// #include "../put.inc"

@group(0) @binding(1) var<storage, read_write> stored: u32;
var<private> total = 10u;
var<private> pair = vec2(1u, 2);

fn spoil_total() -> u32 { total = 100; return 1; }
fn spoil_pair() -> u32 { pair = vec2(100); return 1; }
fn spoil_stored() -> u32 { stored = 100; return 1; }

@compute @workgroup_size(1)
fn main() {
  total += spoil_total();
  pair += spoil_pair();
  stored += spoil_stored();
  put(total);
  put(pair.x);
  put(pair.y);
}
