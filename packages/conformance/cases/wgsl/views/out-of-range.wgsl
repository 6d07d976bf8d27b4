// Trap: a view past the end may touch any part of its own variable, but nothing else.
//> storage 1: 7*4
//> storage 2: i32 16 1000000 -4
//> output 0: 1 1 1  0 0

@group(0) @binding(0) var<storage, read_write> results: array<u32>;
@group(0) @binding(1) var<storage> sevens: buffer;
@group(0) @binding(2) var<storage> offsets: array<i32, 3>;
var<workgroup> before: array<u32, 4>;
var<workgroup> scratch: buffer<16>;
var<workgroup> after: array<u32, 4>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 3; i++) {
    let word = *bufferView<u32>(&sevens, offsets[i]);
    results[i] = u32(word == 7 || word == 0);
    *bufferView<u32>(&scratch, offsets[i]) = 9;
  }
  results[3] = before[0] | before[3];
  results[4] = after[0] | after[3];
}
