// Trap: an index out of range picks the last part of a variable, in Dawn as in our output.
//> storage 1: i32 -1 9
//> output 0: 4 4 30 30
// #include "../wgsl/put.inc"

struct In { negative: i32, large: i32 }
@group(0) @binding(1) var<storage> input: In;

@compute @workgroup_size(1)
fn main() {
  var row = array(1u, 2, 3, 4);
  put(row[input.negative]);
  put(row[input.large]);
  var vector = vec3(10u, 20, 30);
  put(vector[input.negative]);
  put(vector[input.large]);
}
