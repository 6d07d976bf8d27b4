// Trap: a swizzle on the left writes only its own components, after the whole right side has been read.
//> storage 1: 1 2 3 4
//> expect 1: 1 9 3 8
//> output 0: 2 1 3 4    # the swap
//>   22 1 13 4          # z += 10, x += 20
//>   22 6 13 5          # v.wzy.xz is v.wy
// #include "../put.inc"

@group(0) @binding(1) var<storage, read_write> stored: vec4u;

@compute @workgroup_size(1)
fn main() {
  var v = stored;
  v.xy = v.yx;
  put_4u(v);
  v.zx += vec2(10, 20);
  put_4u(v);
  v.wzy.xz = vec2(5, 6);
  put_4u(v);
  stored.wy = vec2(8, 9);
}
