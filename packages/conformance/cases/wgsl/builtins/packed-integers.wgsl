// Trap: the clamping packs take the operand's own signedness, so a large unsigned value clamps to 255 and not to 0.
//> storage 1: 1 255 256 0x80000000    i32 -1 127 -129 300    u32 0x80ff0102 0x02030405 _ _
//> output 0: 0x0000ff01 0xffffff01 0x2c7f7fff 0x7f807fff
//>   2 1 255 128    i32 2 1 -1 -128
//>   1035 -245    # 10 + 4 + 765 + 256; 10 + 4 - 3 - 256
// #include "../put.inc"

struct In { unsigned: vec4u, signed: vec4i, a: u32, b: u32 }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  put(pack4xU8(input.unsigned));
  put(pack4xU8Clamp(input.unsigned));
  put(pack4xI8(input.signed));
  put(pack4xI8Clamp(input.signed));
  put_4u(unpack4xU8(input.a));
  put_4i(unpack4xI8(input.a));
  put(dot4U8Packed(input.a, input.b));
  put_i(dot4I8Packed(input.a, input.b));
}
