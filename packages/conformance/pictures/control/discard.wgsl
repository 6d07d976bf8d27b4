// Trap: `discard` demotes, so later derivatives hold and later writes do not happen.
struct Visits { before: atomic<u32>, after: atomic<u32>, marks: array<u32, 256> }

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var state: sampler;
@group(0) @binding(2) var<storage, read_write> visits: Visits;
@group(0) @binding(3) var marked: texture_storage_2d<r32uint, write>;

fn test(alpha: f32) -> f32 {
  if alpha < 0.45 { discard; }
  return alpha * alpha;
}

@fragment
fn main(@location(0) color: vec4f, @builtin(position) position: vec4f) -> @location(0) vec4f {
  let pixel = vec2u(position.xy);
  atomicAdd(&visits.before, 1);
  let curved = color.rg * test(color.a);
  atomicAdd(&visits.after, 1);
  visits.marks[pixel.y * 16 + pixel.x] = 7;
  textureStore(marked, pixel, vec4(pixel.x + 100));
  return textureSample(image, state, curved) + dpdxFine(curved.x);
}
