// Trap: a view gives a part of an untyped buffer a type, at an offset in bytes.
//> storage 1: 4 11 12 13 14 15 16 17
//> expect 1: 4 11 12 13 f32 1 2 u32 16 17
//> output 0: 32 11    6 13    3 12    # the size, and word 1; the words from byte 8; 12 bytes from byte 4
// #include "../put.inc"

@group(0) @binding(1) var<storage, read_write> bytes: buffer;

@compute @workgroup_size(1)
fn main() {
  let four = *bufferView<u32>(&bytes, 0);
  put(bufferLength(&bytes));
  put(*bufferView<u32>(&bytes, four));
  let rest = bufferView<array<u32>>(&bytes, 2 * four);
  put(arrayLength(rest));
  put(rest[1]);
  let part = bufferArrayView<array<u32>>(&bytes, four, 12);
  put(arrayLength(part));
  put(part[1]);
  *bufferView<vec2f>(&bytes, 4 * four) = vec2(1, 2);
}
