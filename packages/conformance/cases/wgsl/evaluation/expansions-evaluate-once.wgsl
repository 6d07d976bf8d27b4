// Trap: a built-in or a guard that is written out uses its operands several times, and a call must still run once.
//> output 0: 2 2 4    # clamp(1, 2, 3); (4 + 6) / 5; the remainder of 6 + 5 by 7
//>   4096 10          # 8 << 9; u32(10.0)
//>   1 i32 288        # bit 11 - 8 of 12; 2 * 12 * 12
//>   u32 13 13
// #include "../put.inc"

var<private> counter = 0u;
fn next() -> u32 { counter++; return counter; }
fn square(v: vec2i) -> i32 { return dot(v, v); }

@compute @workgroup_size(1)
fn main() {
  put(clamp(next(), next(), next()));
  put((next() + 6) / next());
  put((next() + 5) % next());
  put(next() << next());
  put(u32(f32(next())));
  put(extractBits(12u, next() - 8, 1));
  put_i(dot(vec2(i32(next())), vec2(12)));
  put_i(abs(-i32(next())));
  put(counter);
}
