// Trap: workgroup memory starts at zero, atomics too, whatever an earlier workgroup left there. Each invocation reads
// all of it at once, so the clearing needs a barrier. 37 elements do not divide among 6 invocations.
//> workgroups 40
//> output 0: 1*240
@group(0) @binding(0) var<storage, read_write> results: array<u32>;

struct Cell { count: atomic<u32>, rows: array<vec3u, 2>, matrix: mat2x2f }
var<workgroup> scalar: u32;
var<workgroup> words: array<u32, 37>;
var<workgroup> cells: array<array<Cell, 2>, 4>;

@compute @workgroup_size(3, 2)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  var sum = 1 + scalar;
  for (var i = 0; i < 37; i++) { sum += words[i]; }
  for (var i = 0; i < 8; i++) {
    let cell = &cells[i / 2][i % 2];
    sum += atomicLoad(&cell.count) + cell.rows[0].x + cell.rows[1].z + u32(cell.matrix[1].y);
  }
  results[group.x * 6 + index] = sum;

  workgroupBarrier();
  if index == 0 {
    scalar = 9;
    for (var i = 0; i < 37; i++) { words[i] = 9; }
    for (var i = 0; i < 8; i++) {
      let cell = &cells[i / 2][i % 2];
      atomicStore(&cell.count, 9);
      cell.rows = array(vec3(9), vec3(9));
      cell.matrix = mat2x2f(9, 9, 9, 9);
    }
  }
}
