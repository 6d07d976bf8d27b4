// Trap: a storage texture has a format and an access mode, and a barrier orders a load after a store.
//> image 1 r32ui 2d 2x1: 1 2
//> expect 1: 1 12
//> image 2 rgba8 2d_array 1x1x2: 0 0
//> expect 2: 0 0xff0000ff
//> image 3 rgba32f 1d 2: f32 1..8
//> output 0: 12 2 2 f32 5 6 7 8
// #include "../put.inc"

@group(0) @binding(1) var counts: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(2) var colors: texture_storage_2d_array<rgba8unorm, write>;
@group(0) @binding(3) var line: texture_storage_1d<rgba32float, read>;

@compute @workgroup_size(1)
fn main() {
  textureStore(counts, vec2(1, 0), textureLoad(counts, vec2(1, 0)) + 10);
  textureBarrier();
  put(textureLoad(counts, vec2u(1, 0)).x);
  textureStore(colors, vec2(0), 1, vec4(2, 0, -1, 1));
  put(textureNumLayers(colors));
  put(textureDimensions(line));
  put_4f(textureLoad(line, 1));
}
