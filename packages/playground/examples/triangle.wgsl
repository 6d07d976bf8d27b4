// One triangle, with no vertex buffer.

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) color: vec3f,
}

@vertex
fn place(@builtin(vertex_index) index: u32) -> Corner {
  let angle = radians(120.0) * f32(index);
  var color = vec3f(0.0);
  color[index] = 1.0;
  return Corner(vec4f(sin(angle), cos(angle), 0.0, 1.0), color);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4f {
  return vec4f(corner.color, 1.0);
}
