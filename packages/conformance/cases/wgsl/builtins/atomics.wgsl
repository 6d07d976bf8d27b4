// Trap: compare-exchange gives a struct and may fail for no reason, and `atomicSub` has no twin in HLSL.
//> storage 1: i32 5 u32 5
//> expect 1: i32 -9 u32 4294967295
//> output 0: i32 5 -2 -9    u32 5 0 5    # the failed exchange
//>   8 i32 0 -3
// #include "../put.inc"

struct Counters { signed: atomic<i32>, unsigned: atomic<u32> }
@group(0) @binding(1) var<storage, read_write> counters: Counters;
var<workgroup> local_counter: atomic<i32>;

@compute @workgroup_size(1)
fn main() {
  put_i(atomicSub(&counters.signed, 7));
  put_i(atomicMin(&counters.signed, -9));
  put_i(atomicLoad(&counters.signed));
  let failed = atomicCompareExchangeWeak(&counters.unsigned, 4, 99);
  put(failed.old_value);
  put_b(failed.exchanged);
  loop {
    let tried = atomicCompareExchangeWeak(&counters.unsigned, 5, 8);
    if tried.exchanged { put(tried.old_value); break; }
  }
  put(atomicMax(&counters.unsigned, 0xffffffff));
  put_i(atomicSub(&local_counter, 3));
  put_i(atomicExchange(&local_counter, 1));
}
