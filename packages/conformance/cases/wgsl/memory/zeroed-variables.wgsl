// Trap: function and private variables start at zero, on every call.
//> storage 1: 1
//> output 0: 0 0 0 0 0 0    1 1    0 0 4
// #include "../put.inc"

struct Mixed { flag: bool, matrix: mat2x3f, rows: array<vec2i, 3> }
@group(0) @binding(1) var<storage> one: u32;
var<private> scalar: u32;
var<private> mixed: array<Mixed, 2>;
var<private> given = Mixed(false, mat2x3f(), array(vec2(), vec2(4), vec2()));

fn count() -> u32 {
  var calls: array<u32, 2>;
  calls[one]++;
  return calls[1];
}

@compute @workgroup_size(1)
fn main() {
  var local: Mixed;
  put(scalar);
  put_b(mixed[one].flag);
  put_f(mixed[one].matrix[one].z);
  put_i(mixed[one].rows[2].y);
  put_f(local.matrix[one].y);
  put_i(local.rows[one].x);
  put(count());
  put(count());
  put_i(Mixed().rows[one].x);
  put_f(given.matrix[one].x);
  put_i(given.rows[one].y);
}
