// Counts the pixels of each brightness, a tile at a time.

const binCount = 256u;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var<storage, read_write> bins: array<atomic<u32>, binCount>;

var<workgroup> tile: array<atomic<u32>, binCount>;

@compute @workgroup_size(16, 16)
fn count(
  @builtin(global_invocation_id) pixel: vec3u,
  @builtin(local_invocation_index) lane: u32,
) {
  if all(pixel.xy < textureDimensions(image)) {
    let color = textureLoad(image, pixel.xy, 0).rgb;
    let luma = saturate(dot(color, vec3f(0.2126, 0.7152, 0.0722)));
    atomicAdd(&tile[u32(luma * f32(binCount - 1))], 1u);
  }
  workgroupBarrier();
  atomicAdd(&bins[lane], atomicLoad(&tile[lane]));
}
