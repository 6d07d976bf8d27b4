// Trap: a view of a uniform buffer may start in the middle of a register, and one function may be given views of
// several buffers as well as plain pointers. A workgroup buffer starts as zeros.
//> uniform 1: 0..15
//> uniform 2: 100 200 24 0
//> output 0: 607 1011 10200  5 6 7 8 9 10  0 6 7 0

@group(0) @binding(0) var<storage, read_write> results: array<u32>;
@group(0) @binding(1) var<uniform> bytes: buffer<64>;
@group(0) @binding(2) var<uniform> plain: array<vec2u, 2>;
var<workgroup> scratch: buffer<16>;

fn digits(pair: ptr<uniform, vec2u>) -> u32 { return pair.x * 100 + pair.y; }
fn fill(words: ptr<workgroup, array<u32, 2>>, pair: vec2u) { *words = array(pair.x, pair.y); }

@compute @workgroup_size(1)
fn main() {
  let offset = plain[1].x;
  let pairs = bufferView<array<vec2u>>(&bytes, offset);
  results[0] = digits(&pairs[0]);
  results[1] = digits(&pairs[offset / 12]);
  results[2] = digits(&plain[0]);
  let six = *bufferView<array<u32, 6>>(&bytes, offset - 4);
  for (var i = 0; i < 6; i++) {
    results[3 + i] = six[i];
  }
  fill(bufferView<array<u32, 2>>(&scratch, offset - 20), pairs[0]);
  let all = workgroupUniformLoad(bufferView<vec4u>(&scratch, 0));
  for (var i = 0; i < 4; i++) {
    results[9 + i] = all[i];
  }
}
