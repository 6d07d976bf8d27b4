// Trap: coordinates, layers and levels may be unsigned or abstract, and a depth texture's level is an integer.
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var depths: texture_depth_2d_array;
@group(0) @binding(2) var plane: texture_2d<f32>;
@group(0) @binding(3) var integers: texture_2d<u32>;
@group(0) @binding(4) var samples: texture_multisampled_2d<f32>;
@group(1) @binding(0) var filtering: sampler;
@group(1) @binding(1) var nearest: sampler;

struct Four { @location(0) a: vec4f, @location(1) b: vec4f, @location(2) c: vec4f, @location(3) d: vec4f }

@fragment
fn unsigned_operands(@location(0) uv: vec2f, @location(1) @interpolate(flat) n: vec4u) -> Four {
  return Four(
    textureSample(layers, filtering, uv, n.x) + 2 * textureSample(layers, filtering, uv, 1),
    textureLoad(layers, n.xy, n.z, n.w) + 2 * textureLoad(layers, vec2(1, 2), i32(n.z), 1u),
    textureLoad(samples, n.xy, n.z),
    vec4f(vec4(textureDimensions(layers, n.x), textureLoad(integers, n.yz, n.w).xw)),
  );
}

@fragment
fn depth_levels(@location(0) uv: vec2f, @location(1) @interpolate(flat) n: vec2u) -> @location(0) vec4f {
  return vec4(
    textureSampleLevel(depths, nearest, uv, n.x, n.y),
    textureSampleLevel(depths, nearest, uv, i32(n.x), i32(n.y) - 1, vec2(2, -3)),
    textureSampleLevel(depths, nearest, uv, 1, 2),
    textureSample(depths, nearest, uv, n.y, vec2(-1, 4)),
  );
}

@fragment
fn gathered_channels(@location(0) uv: vec2f) -> Four {
  return Four(
    textureGather(0, plane, filtering, uv),
    textureGather(2u, plane, filtering, uv, vec2(-8, 7)),
    textureGather(3, layers, filtering, uv, 2),
    vec4f(textureGather(3, integers, nearest, uv)),
  );
}

@fragment
fn layers_out_of_range(@location(0) uv: vec2f, @location(1) @interpolate(flat) n: vec2i) -> @location(0) vec4f {
  return textureSample(layers, filtering, uv, n.x * 4 - 3) + 2 * textureGather(1, layers, filtering, uv, u32(n.y * 2));
}

fn read(image: texture_2d<f32>, state: sampler, uv: vec2f) -> vec4f {
  return textureSampleBaseClampToEdge(image, state, uv * 3 - 1);
}

@fragment
fn clamped_to_edge(@location(0) uv: vec2f) -> @location(0) vec4f {
  return read(plane, filtering, uv);
}
