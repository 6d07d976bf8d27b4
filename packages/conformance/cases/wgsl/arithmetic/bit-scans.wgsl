// Trap: each scan has its own answer for no bits and for all bits, and a signed operand gives a signed result.
//> storage 1: 0 0xffffffff 0x80000000 0x00000c00
//> output 0: 32 0 0 20    32 0 31 10    0 32 1 2
//>   0xffffffff 31 31 11    0xffffffff 0 31 10
//>   i32 -1 -1 30 11    32 0 0 20    -1 0 31 10
//>   u32 0 0xffffffff 1 0x00300000
//>   1                                  # -1 is below 0
// #include "../put.inc"

@group(0) @binding(1) var<storage> bits: vec4u;

@compute @workgroup_size(1)
fn main() {
  let signed = vec4i(bits);
  put_4u(countLeadingZeros(bits));
  put_4u(countTrailingZeros(bits));
  put_4u(countOneBits(bits));
  put_4u(firstLeadingBit(bits));
  put_4u(firstTrailingBit(bits));
  put_4i(firstLeadingBit(signed));
  put_4i(countLeadingZeros(signed));
  put_4i(firstTrailingBit(signed));
  put_4i(reverseBits(signed));
  put_b(firstTrailingBit(signed.x) < 0);
}
