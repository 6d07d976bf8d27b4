// Trap: HLSL has only exclusive scans. These results hold for any subgroup size, since each is compared in place.
//> output 0: 1*16
//> refused hlsl-5.1 hlsl-5.0
enable subgroups;

@group(0) @binding(0) var<storage, read_write> results: array<vec4u>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32, @builtin(subgroup_invocation_id) lane: u32) {
  let value = index + 1;
  let ballot = countOneBits(subgroupBallot(true));
  results[index] = vec4u(vec4(
    subgroupInclusiveAdd(value) == subgroupExclusiveAdd(value) + value,
    subgroupAdd(1u) == ballot.x + ballot.y + ballot.z + ballot.w,
    subgroupShuffle(value, lane) == value,
    subgroupElect() == (lane == subgroupMin(lane)),
  ));
}
