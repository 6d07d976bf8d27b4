// Trap: a uniform buffer may be laid out as a storage buffer is, with array elements closer than 16 bytes.
// Word N holds N.
//> uniform 1: 0..19
//> uniform 2: 7
//> output 0: 3 7    # the scalars start at word 1, and the pairs at word 4
//>   9 13 14        # a struct at word 8; the second of two at word 12; what follows them
//>   2 11
// #include "../put.inc"

struct Pair { a: u32, b: u32 }
struct Data { one: u32, scalars: array<u32, 3>, pairs: array<vec2u, 2>, pair: Pair, more: array<Pair, 2>, last: u32 }
@group(0) @binding(1) var<uniform> data: Data;
@group(0) @binding(2) var<uniform> seven: u32;

@compute @workgroup_size(1)
fn main() {
  let one = seven - 6;
  put(data.scalars[one + 1]);
  put(data.pairs[one][one]);
  put(data.pair.b);
  put(data.more[one].b);
  put(data.last);
  let copy = data;
  put(copy.scalars[one]);
  put(copy.more[0].b);
}
