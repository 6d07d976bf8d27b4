// Trap: masks are arrays in SPIR-V, and a sample's index makes the shader run for each.
//> multisampled
struct Masked { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }

@fragment
fn coverage(
  @location(0) @interpolate(perspective, centroid) a: vec2f,
  @location(1) @interpolate(linear) b: f32,
  @builtin(sample_mask) mask: u32,
) -> Masked {
  return Masked(vec4(a, b, f32(mask)), ~(1u << u32(b * 5)));
}

@fragment
fn per_sample(
  @location(0) @interpolate(perspective, sample) a: vec2f,
  @location(1) @interpolate(perspective, centroid) b: vec2f,
  @builtin(sample_index) index: u32,
) -> @location(0) vec4f {
  return select(vec4f(), vec4(a, b) * 4, index == 2);
}
