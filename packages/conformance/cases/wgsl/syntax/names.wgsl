// Trap: legal names collide with a target's keywords, intrinsics and macros, and with each other once made ASCII.
//> storage 1: 1
//> output 0: 2 3 4 5    # four names that differ only in their accents
//>   10 27 7 6 3
// #include "../put.inc"

struct cbuffer { float4: u32, Technique: u32, row_major: u32, _0: u32 }
@group(0) @binding(1) var<storage> Texture2D: u32;
var<private> gl_Position = 7u;
var<private> main_1 = 6u;

fn lerp(out: u32, in: u32) -> u32 { return out * in; }
fn asuint(𝐱: u32) -> u32 { return 𝐱 + 1; }
fn mul(half: u32, uint: u32) -> u32 { return half / uint; }

@compute @workgroup_size(1)
fn main() {
  var é = asuint(Texture2D);
  var è = asuint(é);
  var e = asuint(è);
  var 変数 = asuint(e);
  put_4u(vec4(é, è, e, 変数));
  var int = cbuffer(Texture2D, é, è, e);
  put(int.float4 + int.Technique + int.row_major + int._0);
  var PASS = lerp(è, 9);
  put(PASS);
  put(gl_Position);
  put(main_1);
  put(mul(main_1, é));
}
