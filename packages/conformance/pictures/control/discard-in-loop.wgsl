// Trap: FXC deletes a `discard` in a callee that a loop calls, or refuses the callee.
fn returns_early(value: f32) -> f32 {
  if value < 0.3 {
    discard;
    return 0;
  }
  return value;
}

fn goes_on(value: f32) -> f32 {
  if value < 0.3 { discard; }
  return value;
}

@fragment
fn main(@location(0) color: vec4f) -> @location(0) vec4f {
  var result = color;
  while result.r < 0.6 { result.r = returns_early(result.r) * 1.5 + 0.1; }
  for (var i = 0; i < i32(color.b * 3); i++) { result.g = goes_on(result.g) * 0.9; }
  return result;
}
