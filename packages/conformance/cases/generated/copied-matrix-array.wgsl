// Trap: DXC transposes the matrices of an array that is copied whole between majornesses. Here it would read past the
// buffer's end, which its validator refuses.
//> uniform 1: f32 1 2 3 4 5 6 7 8
//> output 0: f32 5 6 7 8

struct Bones { all: array<mat2x4f, 1> }

@group(0) @binding(0) var<storage, read_write> result: vec4f;
@group(0) @binding(1) var<uniform> bones: Bones;

@compute @workgroup_size(1)
fn main() {
  let copy = bones.all;
  result = copy[0][1];
}
