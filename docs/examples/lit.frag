// The source of lit.spv: glslangValidator -V lit.frag -o lit.spv
#version 450

layout(set = 0, binding = 0) uniform Light {
  vec3 direction;
  float ambient;
  vec3 color;
} light;
layout(set = 1, binding = 0) uniform sampler2D albedo;

layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
  vec4 surface = texture(albedo, uv);
  if (surface.a < 0.5) discard;
  float diffuse = max(dot(normalize(normal), light.direction), light.ambient);
  color = vec4(surface.rgb * light.color * diffuse, 1.0);
}
