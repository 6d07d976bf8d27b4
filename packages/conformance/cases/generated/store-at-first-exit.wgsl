// Trap: FXC loses a store to an array or to workgroup memory at the first of a loop's exits.
//> storage 1: 5 0 4 0
//> output 0: 7 8

@group(0) @binding(0) var<storage, read_write> results: vec2u;
@group(0) @binding(1) var<storage> given: array<u32, 4>;
var<workgroup> cell: u32;

@compute @workgroup_size(1)
fn main() {
  var found = array(1u, 2u);
  cell = 2;
  for (var i = 1u; ; i++) {
    if given[i] > 3 {
      found[1] = 7;
      cell = 8;
      break;
    }
    if i > given[0] { break; }
  }
  results = vec2(found[1], cell);
}
