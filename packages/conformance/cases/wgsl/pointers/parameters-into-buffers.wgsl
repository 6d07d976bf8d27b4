// Trap: a parameter may point into a buffer, and one function may be called with several.
//> storage 1: 1 2 3 4 5
//> storage 2: 10 20 30
//> expect 1: 1 2 3 8 5
//> expect 2: 10 40 30
//> uniform 3: f32 1 2 3 4    5 6 7 8
//> output 0: 4 3    # the lengths
//>   f32 7 8 3 4
// #include "../put.inc"

struct Tailed { one: u32, tail: array<u32> }
struct Matrices { @align(16) first: mat2x2f, @align(16) second: mat2x2f }
@group(0) @binding(1) var<storage, read_write> tailed: Tailed;
@group(0) @binding(2) var<storage, read_write> bare: array<u32>;
@group(0) @binding(3) var<uniform> matrices: Matrices;

fn double(place: ptr<storage, u32, read_write>) { *place *= 2; }
fn double_next_to_last(items: ptr<storage, array<u32>, read_write>) {
  put(arrayLength(items));
  double(&items[arrayLength(items) - 2]);
}
fn column(matrix: ptr<uniform, mat2x2f>, index: u32) -> vec2f { return matrix[index]; }
fn read(vector: ptr<uniform, vec2f>) -> vec2f { return *vector; }

@compute @workgroup_size(1)
fn main() {
  double_next_to_last(&tailed.tail);
  double_next_to_last(&bare);
  put_2f(column(&matrices.second, tailed.one));
  put_2f(read(&matrices.first[tailed.one]));
}
