// Trap: interpolation without perspective may be at the centroid or at each sample too.
//> multisampled
//> misjudged hlsl    # vkd3d drops these two modes

@fragment
fn at_centroid(@location(0) @interpolate(linear, centroid) color: vec4f) -> @location(0) vec4f {
  return color;
}

@fragment
fn at_sample(
  @location(0) @interpolate(linear, sample) color: vec4f,
  @builtin(sample_index) index: u32,
) -> @location(0) vec4f {
  return select(vec4f(), color * 4, index == 2);
}
