// Trap: each stage is written with only the resources that it uses, and immediate data is shared.
//> vertex place
requires immediate_address_space;

struct Push { turn: mat2x2f, scale: f32, tint: vec3f }
struct Varyings { @builtin(position) position: vec4f, @location(0) color: vec4f }

var<immediate> push: Push;
@group(0) @binding(0) var<uniform> transform: mat4x4f;
@group(0) @binding(1) var<storage> offsets: array<vec2f>;
@group(1) @binding(0) var heights: texture_2d<f32>;
@group(1) @binding(1) var albedo: texture_2d<f32>;
@group(2) @binding(5) var state: sampler;

@vertex
fn place(@location(0) position: vec4f, @location(1) color: vec4f, @builtin(vertex_index) index: u32) -> Varyings {
  let height = textureSampleLevel(heights, state, color.xy, 1).r;
  return Varyings(position, transform * color + vec4(push.turn * offsets[index], push.scale, height));
}

@fragment
fn paint(in: Varyings) -> @location(0) vec4f {
  return in.color + vec4(push.tint, push.scale) * textureSample(albedo, state, in.color.xy);
}
