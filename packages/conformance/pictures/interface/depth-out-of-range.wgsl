// Trap: WebGPU clamps a written depth to the viewport's range.
//> range 0 -1 2

@fragment
fn main(@location(0) depth: f32) -> @builtin(frag_depth) f32 {
  return depth;
}
