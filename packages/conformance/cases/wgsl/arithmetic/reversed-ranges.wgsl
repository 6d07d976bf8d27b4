// Trap: integer `clamp` is min(max(x, low), high) even if low is above high, and `smoothstep` may run downwards.
//> storage 1: i32 5 -3 f32 4 0
//> output 0: i32 -3 -3 -3 -3    u32 2 2 2 2
//>   f32 ~1 ~0.84375 ~0.5 ~0    # t = (x - 4) / -4 = 1, 0.75, 0.5, 0; t * t * (3 - 2 * t)
//>   ~0.15625
// #include "../put.inc"

struct In { low: i32, high: i32, edges: vec2f }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  put_4i(clamp(vec4(-9, 0, 5, 9), vec4(input.low), vec4(input.high)));
  put_4u(clamp(vec4(0u, 3, 5, 9), vec4(u32(input.low)), vec4(2)));
  put_4f(smoothstep(input.edges.xxxx, input.edges.yyyy, vec4(-1, 1, 2, 5)));
  put_f(smoothstep(input.edges.x, input.edges.y, 3));
}
