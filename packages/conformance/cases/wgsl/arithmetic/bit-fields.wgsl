// Trap: the offset is clamped to 32, and the count to what is left above it.
//> storage 1: 0x89abcdef 0    4 8    28 8    0 32    32 4    4 0    8 4294967295
//> output 0: 0xde 0xffffffde 0x89abc00f        # for each field: unsigned, signed, and with zeros inserted
//>   0x8 0xfffffff8 0x09abcdef
//>   0x89abcdef 0x89abcdef 0
//>   0 0 0x89abcdef
//>   0 0 0x89abcdef
//>   0x89abcd 0xff89abcd 0xef
//>   0xf9abcdef 0xf0000000                     # ones, in a vector, with the second field
// #include "../put.inc"

struct In { bits: u32, zero: u32, fields: array<vec2u, 6> }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 6; i++) {
    let field = input.fields[i];
    put(extractBits(input.bits, field.x, field.y));
    put_i(extractBits(i32(input.bits), field.x, field.y));
    put(insertBits(input.bits, input.zero, field.x, field.y));
  }
  let both = insertBits(vec2i(vec2(input.bits, input.zero)), vec2(-1), input.fields[1].x, input.fields[1].y);
  put_i(both.x);
  put_i(both.y);
}
