// Trap: an override may size the workgroup and its arrays, and the clearing and the bounds must follow it.
//> override width: 3
//> workgroups 2
//> output 0: 12 11 10    12 11 10    # the other end of the doubled array, plus a word that must be zero
@group(0) @binding(0) var<storage, read_write> results: array<u32>;

override width = 1u;
var<workgroup> words: array<u32, width * 2>;

@compute @workgroup_size(width)
fn main(@builtin(local_invocation_index) index: u32, @builtin(global_invocation_index) place: u32) {
  words[width + index] += 10 + index;
  workgroupBarrier();
  results[place] = words[2 * width - 1 - index] + words[index];
}
