// Point lights on a textured mesh.

struct Light {
  position: vec3f,
  range: f32,
  color: vec3f,
}

struct Scene {
  viewProjection: mat4x4f,
  normalMatrix: mat3x3f,
  lightCount: u32,
  lights: array<Light, 8>,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var bilinear: sampler;

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
}

fn diffuse(light: Light, position: vec3f, normal: vec3f) -> vec3f {
  let toLight = light.position - position;
  let falloff = saturate(1.0 - length(toLight) / light.range);
  let facing = max(dot(normal, normalize(toLight)), 0.0);
  return light.color * facing * falloff * falloff;
}

@vertex
fn place(
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
) -> Surface {
  let clip = scene.viewProjection * vec4f(position, 1.0);
  return Surface(clip, position, scene.normalMatrix * normal, uv);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let base = textureSample(albedo, bilinear, surface.uv);
  let normal = normalize(surface.normal);
  var total = vec3f(0.03);
  for (var i = 0u; i < scene.lightCount; i++) {
    total += diffuse(scene.lights[i], surface.position, normal);
  }
  return vec4f(base.rgb * total, base.a);
}
