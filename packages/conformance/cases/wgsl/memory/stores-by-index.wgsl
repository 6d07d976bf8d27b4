// Trap: FXC cannot store by a run-time index into a vector, a matrix or an array in a local struct, inside a loop.
//> storage 1: 2
//> output 0: 10 11 3 4    f32 9 0    1 9    5 6    u32 20 21 0
// #include "../put.inc"

struct Holder { items: array<u32, 3> }
@group(0) @binding(1) var<storage> count: u32;
var<private> matrix = mat3x2f(1, 2, 3, 4, 5, 6);

@compute @workgroup_size(1)
fn main() {
  var vector = vec4(1u, 2, 3, 4);
  var holder = Holder();
  for (var i = 0u; i < count; i++) {
    vector[i] = 10 + i;
    matrix[i] = vec2(f32(i));
    matrix[i][i] = 9;
    holder.items[i] = 20 + i;
  }
  put_4u(vector);
  put_2f(matrix[0]); put_2f(matrix[1]); put_2f(matrix[2]);
  put(holder.items[0]); put(holder.items[1]); put(holder.items[2]);
}
