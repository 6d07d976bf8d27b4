// Trap: a copy in and out cannot carry an atomic, nor show what other invocations write during the call.
//> storage 1: 0 0
//> expect 1: 0 10                  # 1 + 2 + 3 + 4
//> output 0: 11 4   12 4   13 4   10 4    # the neighbour's word, and the count
@group(0) @binding(0) var<storage, read_write> results: array<vec2u>;
@group(0) @binding(1) var<storage, read_write> totals: array<atomic<u32>, 2>;
var<workgroup> words: array<u32, 4>;
var<workgroup> counts: array<atomic<u32>, 2>;

fn add(total: ptr<storage, atomic<u32>, read_write>, amount: u32) { atomicAdd(total, amount); }
fn count(counter: ptr<workgroup, atomic<u32>>) { atomicAdd(counter, 1); }
fn exchange(row: ptr<workgroup, array<u32, 4>>, index: u32) -> u32 {
  row[index] = 10 + index;
  workgroupBarrier();
  return row[(index + 1) % 4];
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32, @builtin(num_workgroups) groups: vec3u) {
  add(&totals[groups.x], index + 1);
  count(&counts[groups.x]);
  results[index] = vec2(exchange(&words, index), atomicLoad(&counts[1]));
}
