// Trap: invocations that store the two halves of one word must not undo each other, and a word that is stored beside
// them keeps bits that would be a NaN or a denormal as an f16.
//> uniform 1: 0x40003c00 0x44004200 0x7c010001 0   # 1 2 3 4 as f16
//> output 0: 0x42004400 0x3c004000 0x7c010001 _ 0x42004400 0xcdcd4000
//> refused hlsl-5.1 hlsl-5.0 hlsl-6.0
enable f16;

@group(0) @binding(0) var<storage, read_write> results: buffer;
@group(0) @binding(1) var<uniform> bytes: buffer<14>;
var<workgroup> scratch: buffer<10>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  *bufferView<f16>(&scratch, 6 - index * 2) = bufferView<array<f16>>(&bytes, 0)[index];
  workgroupBarrier();
  bufferView<array<f16>>(&results, 0)[index] = *bufferView<f16>(&scratch, index * 2);
  if index == 0 {
    *bufferView<u32>(&results, 8) = *bufferView<u32>(&bytes, 8);
    *bufferView<vec3h>(&results, 16) = *bufferView<vec3h>(&scratch, 0);
  }
}
