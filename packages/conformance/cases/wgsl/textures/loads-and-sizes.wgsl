// Trap: the layer and the level are operands of their own, of either signedness, and a depth texel is one scalar.
//> texture 1 r32ui 2d_array 2x2x2 levels=2: 1..8 20 21
//> texture 2 d32f 2d 2x1: f32 0.25 0.5
//> texture 3 r32i 3d 1x2x2: i32 -1..-4
//> storage 4: 1
//> output 0: 6 0 0 1    21    2 2 1 1    2 2
//>   f32 0.5 i32 -4 u32 1 2 2 1
// #include "../put.inc"

@group(0) @binding(1) var layers: texture_2d_array<u32>;
@group(0) @binding(2) var depths: texture_depth_2d;
@group(0) @binding(3) var volume: texture_3d<i32>;
@group(0) @binding(4) var<storage> one: u32;

@compute @workgroup_size(1)
fn main() {
  put_4u(textureLoad(layers, vec2(one, 0), i32(one), 0));
  put(textureLoad(layers, vec2i(), one, one).x);
  put_4u(vec4(textureDimensions(layers), textureDimensions(layers, one)));
  put(textureNumLayers(layers));
  put(textureNumLevels(layers));
  put_f(textureLoad(depths, vec2(one, 0), 0));
  put_i(textureLoad(volume, vec3(0, one, one), 0u).x);
  put_4u(vec4(textureDimensions(volume), textureNumLevels(depths)));
}
