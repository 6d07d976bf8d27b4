// The same members in two orders. Move them about, and watch the padding.

struct Loose {
  roughness: f32,
  tint: vec3f,
  uvOffset: vec2f,
  emission: vec3f,
  uvScale: vec2f,
  metalness: f32,
}

struct Tight {
  tint: vec3f,
  roughness: f32,
  emission: vec3f,
  metalness: f32,
  uvOffset: vec2f,
  uvScale: vec2f,
}

struct Skeleton {
  boneCount: u32,
  rotations: array<mat3x3f, 32>,
}

@group(0) @binding(0) var<uniform> loose: Loose;
@group(0) @binding(1) var<uniform> tight: Tight;
@group(0) @binding(2) var<storage> skeleton: Skeleton;

@fragment
fn main() -> @location(0) vec4f {
  return vec4f(skeleton.rotations[0] * (loose.tint + tight.tint), 1.0);
}
