// Trap: `&` evaluates both sides, so every invocation takes part in a subgroup operation on its right.
//> output 0: 1 0 0 0
//> refused hlsl-5.1 hlsl-5.0
enable subgroups;

@group(0) @binding(0) var<storage, read_write> results: array<u32>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) me: u32) {
  results[me] = u32((me == 0) & subgroupAny(me == 3));
}
