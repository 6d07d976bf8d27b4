// Trap: FXC rounds a product of literals, saturates the negation of an unsigned one, and does not mask a constant shift.
//> storage 1: 3 5
//> storage 2: 10 10
//> expect 2: 11 12
//> output 0: 0xf0684699 0xf0684699 0x80000006
// #include "../wgsl/put.inc"

@group(0) @binding(1) var<storage> given: vec2u;
@group(0) @binding(2) var<storage, read_write> counters: Counters;
struct Counters { signed: atomic<i32>, unsigned: atomic<u32> }

@compute @workgroup_size(1)
fn main() {
  let large = 0xaccc5245u;
  put(large * large);
  put_i(i32(large) * i32(large));
  atomicSub(&counters.signed, -1);
  atomicSub(&counters.unsigned, 0xfffffffe);
  var count = 0u;
  count--;
  let shifted = given << vec2(1, count);
  put(shifted.x + shifted.y * 5);
}
