// Trap: the columns of an f16 matrix are 4 or 8 bytes apart, and an f16 may be in either half of a word.
//> uniform 1: 0x40003c00 0x44004200 0x46004500 _        # 1 2, 3 4, 5 6
//>   0x48004700 0xcdcd4880 0x49804900 0xcdcd4a00        # 7 8 9, 10 11 12
//>   0x4b004a80 0xcdcd4b80 1 _                          # 13 14 15
//> output 0: f32 4 5 12 8 14 15
//> refused hlsl-5.1 hlsl-5.0 hlsl-6.0
enable f16;

struct Halves {
  narrow: mat3x2h,
  wide: mat2x3h,
  list: array<f16, 3>,
  one: u32,
}

@group(0) @binding(0) var<storage, read_write> results: array<f32, 6>;
@group(0) @binding(1) var<uniform> halves: Halves;

@compute @workgroup_size(1)
fn main() {
  let one = halves.one;
  let wide = halves.wide;
  results = array(
    f32(halves.narrow[one][one]), f32(halves.narrow[2].x),
    f32(halves.wide[one].z), f32(wide[0].y),
    f32(halves.list[one]), f32(halves.list[one + 1]),
  );
}
