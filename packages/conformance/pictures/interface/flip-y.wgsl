// Trap: the flip comes once, at every return.
//> vertex place
//> flip_y
struct Varyings { @location(0) color: vec4f, @builtin(position) @invariant position: vec4f }

@vertex
fn place(@location(0) position: vec4f, @location(1) color: vec4f) -> Varyings {
  if color.a < 0.5 { return Varyings(color, position); }
  return Varyings(color.bgra, position * vec4(1, 1.25, 1, 1));
}

@fragment
fn paint(in: Varyings, @builtin(front_facing) isFront: bool) -> @location(0) vec4f {
  return vec4(in.color.r, dpdyFine(in.color.g), in.position.y, f32(isFront));
}
