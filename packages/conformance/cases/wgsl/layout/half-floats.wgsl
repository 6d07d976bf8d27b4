// Trap: an f16 takes two bytes, and a store to it must leave the other half of its word alone.
//> storage 1: 0x40003c00 0xcdcdcdcd 0x44004200 0xcdcd4500    # 1 2, padding, 3 4 5
//> expect 1: 0x42003c00 0xcdcdcdcd 0x48004600 0xcdcd4900     # 1 3, padding, 6 8 10
//> uniform 2: 0x40003c00 0x44004200 0x46004500 0             # the columns (1, 2), (3, 4) and (5, 6)
//> output 0: f32 3 4 6 i32 10
//> refused hlsl-5.1 hlsl-5.0 hlsl-6.0
// #include "../put.inc"
enable f16;

struct Data { a: f16, b: f16, triple: vec3h }
@group(0) @binding(1) var<storage, read_write> data: Data;
@group(0) @binding(2) var<uniform> matrix: mat3x2h;

@compute @workgroup_size(1)
fn main() {
  data.b += data.a;
  data.triple *= 2;
  put_2f(vec2f(matrix[u32(data.a)]));
  put_f(f32(matrix[2].y));
  put_i(i32(data.triple.z));
}
