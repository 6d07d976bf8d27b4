// Trap: a store of a whole struct, array or three-row matrix leaves the padding as it was.
//> output 0: f32 1 _ _ _    2 3 4 _    # `first` and `triple`
//>   5 _ _ _                           # `wide`
//>   1 2 3 _ 4 5 6 _                   # `tall`
//>   7 7 7 _ 8 8 8 _                   # `triples`
//>   1 2 3 _ 0 0 0 _                   # `inner`
//> output 1: f32 1 2 3 _ 4 5 6 _    0 0 0 _ 0 0 0 _
struct Inner { pair: vec2f, single: f32 }
struct Data {
  first: f32,
  triple: vec3f,
  @align(16) @size(16) wide: f32,
  tall: mat2x3f,
  triples: array<vec3f, 2>,
  inner: array<Inner, 2>,
}
@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> matrices: array<mat2x3f, 2>;

@compute @workgroup_size(1)
fn main() {
  let tall = mat2x3f(1, 2, 3, 4, 5, 6);
  data = Data(1, vec3(2, 3, 4), 5, tall, array(vec3(7), vec3(8)), array(Inner(vec2(1, 2), 3), Inner()));
  matrices = array(tall, mat2x3f());
}
