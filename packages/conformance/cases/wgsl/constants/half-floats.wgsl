// Trap: f16 constants round to 11 bits after each operation.
//> output 0: f32 0 0.25 0.0999755859375    # 2048 + 1/4 is 2048; but not as an abstract float; 0.1 is near 1638 / 2^14
//>   0xc0003c00                            # -2 and 1
//> refused hlsl-5.1 hlsl-5.0 hlsl-6.0
// #include "../put.inc"
enable f16;

@compute @workgroup_size(1)
fn main() {
  put_f(f32((2048h + 0.25h) - 2048h));
  put_f(f32(f16((2048.0 + 0.25) - 2048.0)));
  put_f(quantizeToF16(0.09998));
  put(bitcast<u32>(vec2(1h, -2h)));
}
