// Trap: outside WebGPU, an external texture is one plain texture.
@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var state: sampler;

struct Results { @location(0) sampled: vec4f, @location(1) loaded: vec4f }

@fragment
fn main(@location(0) uv: vec2f) -> Results {
  let texel = vec2u(uv * 0.9 * vec2f(textureDimensions(video)));
  return Results(textureSampleBaseClampToEdge(video, state, uv * 3 - 1), textureLoad(video, texel));
}
