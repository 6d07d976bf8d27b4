// Trap: a run-time offset is rounded down to the type's alignment, and a store through a view leaves padding alone.
//> storage 1: 0..23
//> storage 2: 7 47 20
//> output 0: 1 _ _ _                  # the word at byte 4
//>   8 _ _ _  12 13 14 _  16 17 18 _  # the item at byte 32, put at byte 16
//>   _ 13 17

struct Item {
  id: u32,
  corners: array<vec3u, 2>,
}

@group(0) @binding(0) var<storage, read_write> results: buffer;
@group(0) @binding(1) var<storage> bytes: buffer<96>;
@group(0) @binding(2) var<storage> offsets: array<i32, 3>;

@compute @workgroup_size(1)
fn main() {
  *bufferView<u32>(&results, 0) = *bufferView<u32>(&bytes, offsets[0]);
  let item = bufferView<Item>(&bytes, offsets[1]);
  *bufferView<Item>(&results, offsets[2]) = *item;
  let tail = bufferView<array<u32>>(&results, 68);
  for (var i = 0; i < 2; i++) {
    tail[i] = item.corners[i].y;
  }
}
