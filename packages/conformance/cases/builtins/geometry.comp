// Trap: `faceforward` negates when the dot product is zero too, and `refract` gives zero on total reflection.
//> storage 1: f32 3 0 4 _  1 2 2 _  0.6 -0.8 0 1  0.5 2
//> output 0: f32 11 ~5 ~3.4641016 ~0.6 ~0 ~0.8  -8 -2 6
//>   -3 ~0 -4  3 0 4  -1 -2          # facing away, facing towards, at a right angle
//>   ~0.6 ~0.8                       # reflected
//>   ~0.3 ~-0.9539392  ~0 ~0         # the sine is halved; doubled, it would pass 1
#version 450
#extension GL_GOOGLE_include_directive : require
#include "../put.glsl"

layout(binding = 1) readonly buffer In { vec3 a, b; layout(offset = 32) vec2 incident; vec2 normal, ratios; };

void main() {
  put(dot(a, b)); put(length(a)); put(distance(a, b)); put(normalize(a)); put(cross(a, b));
  put(faceforward(a, a, b)); put(faceforward(a, -a, b)); put(faceforward(b.xy, a.xy, normal));
  put(reflect(incident, normal));
  put(refract(incident, normal, ratios.x)); put(refract(incident, normal, ratios.y));
}
