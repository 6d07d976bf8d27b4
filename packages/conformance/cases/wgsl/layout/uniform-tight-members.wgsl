// Trap: WGSL packs a uniform buffer as it does a storage buffer, which neither std140 nor a cbuffer can state.
//> uniform 1: f32 0..29 u32 2 1
//> uniform 2: f32 10 20 30 40 50 60
//> output 0: f32 0 1 2  8 9  12  26 27  60  5 14 29

struct Small {
  x: f32,
}

struct Tight {
  first: f32,
  small: Small,               // byte 4
  after: f32,                 // byte 8
  matrix: mat3x2f,            // byte 16
  floats: array<f32, 6>,      // byte 40
  matrices: array<mat2x2f, 3>, // byte 64
  last: vec2f,                // byte 112
  indices: vec2u,
}

@group(0) @binding(0) var<storage, read_write> results: array<f32, 12>;
@group(0) @binding(1) var<uniform> tight: Tight;
@group(0) @binding(2) var<uniform> bare: mat3x2f;

fn column(matrix: ptr<uniform, mat2x2f>, index: u32) -> vec2f { return matrix[index]; }

@compute @workgroup_size(1)
fn main() {
  let two = tight.indices.x;
  let one = tight.indices.y;
  let picked = column(&tight.matrices[two], one);
  let whole = tight;
  results = array(
    tight.first, tight.small.x, tight.after,
    tight.matrix[two].x, tight.matrix[two][one],
    tight.floats[two],
    picked.x, picked.y,
    bare[two][one],
    whole.matrix[0].y, whole.floats[two * 2], whole.last.y,
  );
}
