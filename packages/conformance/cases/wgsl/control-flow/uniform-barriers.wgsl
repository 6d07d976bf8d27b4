// Trap: a barrier may stand under a condition on the workgroup's id or on `workgroupUniformLoad`, which also waits.
//> workgroups 2
//> output 0: 12 12 12 12    # three passes, in which each of four invocations adds 1
//>   20 20 20 20            # five passes
@group(0) @binding(0) var<storage, read_write> results: array<u32>;
var<workgroup> passes: u32;
var<workgroup> total: atomic<u32>;

@compute @workgroup_size(4)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  if index == 3 { passes = 3; }
  if group.x == 1 {
    workgroupBarrier();
    if index == 0 { passes += 2; }
  }
  let count = workgroupUniformLoad(&passes);
  for (var i = 0u; i < count; i++) {
    atomicAdd(&total, 1);
    workgroupBarrier();
  }
  results[group.x * 4 + index] = workgroupUniformLoad(&total);
}
