// Trap: a buffer is as long as the shortest parameter that it went by, and a view's array follows from that length.
//> storage 1: 0..31
//> storage 2: 8 47 0
//> output 0: 128 12 64 32 40   # bufferLength
//>   14 10 2 4                 # (128 - 8 - 8) / 8, (96 - 8 - 8) / 8, (32 - 8 - 8) / 8, (47 - 8) / 8
//>   2

struct List {
  count: u32,
  items: array<vec2u>,
}

override size = 40;

@group(0) @binding(0) var<storage, read_write> results: array<u32>;
@group(0) @binding(1) var<storage> big: buffer<128>;
@group(0) @binding(2) var<storage> open: buffer;
var<workgroup> scratch: buffer<size>;

fn length_of(bytes: ptr<storage, buffer>) -> u32 { return bufferLength(bytes); }
fn through_64(bytes: ptr<storage, buffer<64>>) -> u32 { return length_of(bytes); }
fn through_32(bytes: ptr<storage, buffer<32>>) -> u32 { return length_of(bytes); }
fn through_96_and_32(bytes: ptr<storage, buffer<96>>) -> u32 { return through_32(bytes); }
fn shared_length(bytes: ptr<workgroup, buffer>) -> u32 { return bufferLength(bytes); }

fn setting(index: u32) -> u32 { return *bufferView<u32>(&open, index * 4); }
fn count_of(list: ptr<storage, List>) -> u32 { return arrayLength(&list.items); }
fn items_in(bytes: ptr<storage, buffer>) -> u32 { return count_of(bufferView<List>(bytes, setting(0))); }
fn items_in_96(bytes: ptr<storage, buffer<96>>) -> u32 { return items_in(bytes); }
fn items_in_32(bytes: ptr<storage, buffer<32>>) -> u32 { return items_in(bytes); }

@compute @workgroup_size(1)
fn main() {
  results[0] = length_of(&big);
  results[1] = length_of(&open);
  results[2] = through_64(&big);
  results[3] = through_96_and_32(&big);
  results[4] = shared_length(&scratch);
  results[5] = items_in(&big);
  results[6] = items_in_96(&big);
  results[7] = items_in_32(&big);
  results[8] = count_of(bufferArrayView<List>(&big, setting(0), setting(1)));
  results[9] = arrayLength(bufferView<array<vec4f>>(&scratch, 0));
}
