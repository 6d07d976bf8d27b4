// Trap: coordinates, layers and levels out of range, negative ones too, give a texel of the texture or zero, and a
// store goes to some texel or nowhere. Here each holds only 7, so a read of 0 is counted as 7.
//> texture 1 r32ui 2d_array 4x4x2 levels=3: 7*42
//> image 2 r32ui 2d 2x2: 7*4
//> storage 3: i32 -1 4 1000000
//> output 0: 7*15
// #include "../put.inc"

@group(0) @binding(1) var layers: texture_2d_array<u32>;
@group(0) @binding(2) var image: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(3) var<storage> indices: array<i32, 3>;

fn put_read(texel: vec4u) { put(select(texel.x, 7, texel.x == 0)); }

@compute @workgroup_size(1)
fn main() {
  for (var n = 0; n < 3; n++) {
    let i = indices[n];
    put_read(textureLoad(layers, vec2(i, 0), 0, 0));
    put_read(textureLoad(layers, vec2(0), i, 0));
    put_read(textureLoad(layers, vec2(0), 0, i));
    put_read(textureLoad(layers, vec2(n + 1), 1, 2));
    put_read(textureLoad(image, vec2(0, i)));
    textureStore(image, vec2(i), vec4(7));
  }
}
