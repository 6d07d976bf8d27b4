// Trap: folding must keep the sign of zero. WGSL lets an implementation drop it, as Tint does.
//> output 0: 0x80000000 0x80000000 0x80000000 0
//> misjudged dawn
// #include "../put.inc"

@compute @workgroup_size(1)
fn main() {
  put(bitcast<u32>(-0f));
  put(bitcast<u32>(0f * -1f));
  put(bitcast<u32>(round(-0.25f)));
  put(bitcast<u32>(-0f + 0f));
}
