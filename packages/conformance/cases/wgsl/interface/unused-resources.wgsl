// Trap: `_ = r` and dead code count as uses, so the host binds these buffers. A phony assignment still makes its calls.
//> storage 1: 1
//> uniform 2.3: 2
//> output 0: 5 6
// #include "../put.inc"

@group(0) @binding(1) var<storage> mentioned: array<u32>;
@group(2) @binding(3) var<uniform> in_dead_code: u32;
@group(0) @binding(1) var<uniform> of_another_entry_point: u32;

@must_use fn noisy() -> u32 { put(5); return 0; }

@compute @workgroup_size(1)
fn main() {
  _ = &mentioned;
  _ = noisy() + 1;
  if false { put(in_dead_code); }
  put(6);
}

@compute @workgroup_size(2)
fn other() { put(of_another_entry_point); }
