// Trap: locations and built-ins come in any order, as parameters or as members, and w is a reciprocal.
//> vertex place
//> instances 2
struct Attributes { @location(4) counts: vec2i, @builtin(instance_index) instance: u32, @location(1) color: vec4f }
struct Varyings {
  @location(3) @interpolate(linear) screen: vec2f,
  @builtin(position) position: vec4f,
  @location(0) color: vec3f,
  @location(2) @interpolate(flat) counts: vec2i,
  @location(1) @interpolate(flat, first) indices: vec2u,
}
struct Results {
  @location(2) position: vec4f,
  @builtin(frag_depth) depth: f32,
  @location(0) color: vec4f,
  @location(3) integers: vec4i,
  @location(4) screen: vec2f,
}

@vertex
fn place(in: Attributes, @location(0) position: vec4f, @builtin(vertex_index) vertex: u32) -> Varyings {
  let scale = vec4(vec2(2 / f32(in.instance)), 1, 1);
  return Varyings(in.color.wz, position * scale, in.color.rgb, -in.counts, vec2(vertex, in.instance));
}

@fragment
fn paint(@builtin(front_facing) isFront: bool, in: Varyings) -> Results {
  return Results(in.position, in.color.r, vec4(in.color, f32(isFront)), vec4(in.counts, vec2i(in.indices)), in.screen);
}
