// Trap: textures and samplers may be parameters or `let`s, a layer is an integer, and a gather names its channel first.
//> texture 1 rgba32f 2d 2x2 levels=2: f32 1 10 0 0   2 20 0 0   3 30 0 0   4 40 0 0   9 90 0 0
//> texture 2 r32f 2d_array 1x1x2: f32 5 6
//> texture 3 d32f 2d_array 2x1x2: f32 0 0 0.25 0.75
//> sampler 4 nearest
//> sampler 5 nearest less
//> sampler 6 linear repeat
//> output 0: f32 2 9 4    # by level; with an offset of one row
//>   30 40 20 10          # the corners, from the lower left, against the clock
//>   6 6                  # layer 1, and layer 5 clamped to it
//>   0 1    0 1 1 0       # 0.5 is below only the second depth
//>   ~1.5 ~1              # a repeating sampler mixes across the edge, unless clamped half a texel inside it
// #include "../put.inc"

@group(0) @binding(1) var colors: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var depths: texture_depth_2d_array;
@group(0) @binding(4) var nearest: sampler;
@group(0) @binding(5) var less: sampler_comparison;
@group(0) @binding(6) var repeating: sampler;

fn red(image: texture_2d<f32>, how: sampler, at: vec2f, level: f32) -> f32 {
  return textureSampleLevel(image, how, at, level).r;
}

@compute @workgroup_size(1)
fn main() {
  let right = vec2(0.75, 0.25);
  let image = colors;
  put_f(red(image, nearest, right, 0));
  put_f(red(colors, nearest, right, 1));
  put_f(textureSampleLevel(colors, nearest, right, 0, vec2(0, 1)).r);
  put_4f(textureGather(1, colors, nearest, vec2(0.5)));
  put_f(textureSampleLevel(layers, nearest, right, 1u, 0).r);
  put_f(textureSampleLevel(layers, nearest, right, 5, 0).r);
  put_f(textureSampleCompareLevel(depths, less, vec2(0.25), 1, 0.5));
  put_f(textureSampleCompareLevel(depths, less, right, 1, 0.5));
  put_4f(textureGatherCompare(depths, less, vec2(0.5), 1, 0.5));
  put_f(red(colors, repeating, vec2(0, 0.25), 0));
  put_f(textureSampleBaseClampToEdge(colors, repeating, vec2(0, 0.25)).r);
}
