// Trap: built-in values may come in a struct or as parameters, and the linear indices have no twin in the targets.
// The grid is 4 by 2 invocations, in workgroups of 2 by 1.
//> workgroups 2x2
//> output 0: 0 0 0 221    1 0 1 221    2 1 0 221    3 1 1 221
//>   10 2 0 221    11 2 1 221    12 3 0 221    13 3 1 221
@group(0) @binding(0) var<storage, read_write> results: array<vec4u>;

struct Ids {
  @builtin(global_invocation_id) global: vec3u,
  @builtin(workgroup_index) group: u32,
  @builtin(num_workgroups) groups: vec3u,
}

@compute @workgroup_size(2)
fn main(ids: Ids, @builtin(global_invocation_index) index: u32, @builtin(local_invocation_id) local: vec3u) {
  results[index] = vec4(ids.global.y * 10 + ids.global.x, ids.group, local.x, dot(ids.groups, vec3(100, 10, 1)));
}
