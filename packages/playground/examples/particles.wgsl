// Moves particles under gravity. Set the overrides above the output.

override groupSize = 64u;
override bounces = true;

struct Particle {
  position: vec3f,
  age: f32,
  velocity: vec3f,
}

struct Step {
  seconds: f32,
  gravity: vec3f,
  restitution: f32,
}

@group(0) @binding(0) var<uniform> tick: Step;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(groupSize)
fn advance(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&particles) {
    return;
  }
  var particle = particles[id.x];
  particle.velocity += tick.gravity * tick.seconds;
  particle.position += particle.velocity * tick.seconds;
  particle.age += tick.seconds;
  if bounces && particle.position.y < 0.0 {
    particle.position.y = 0.0;
    particle.velocity.y *= -tick.restitution;
  }
  particles[id.x] = particle;
}
