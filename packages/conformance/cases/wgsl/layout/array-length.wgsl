// Trap: the length is (bound size - offset) / stride, rounded down.
//> storage 1: 0*15
//> storage 2: 0*7
//> storage 3: 0*10
//> output 0: 2 3 3    # (60 - 16) / 16; 28 / 8; (40 - 4) / 12
// #include "../put.inc"

struct Padded { count: u32, items: array<vec3u> }
struct Triple { a: u32, b: u32, c: u32 }
struct Tight { count: u32, items: array<Triple> }
@group(0) @binding(1) var<storage> padded: Padded;
@group(0) @binding(2) var<storage, read_write> bare: array<vec2f>;
@group(0) @binding(3) var<storage> tight: Tight;

@compute @workgroup_size(1)
fn main() {
  put(arrayLength(&padded.items));
  put(arrayLength(&bare));
  let whole = &tight;
  let items = &(*whole).items;
  put(arrayLength(items));
}
