// Trap: an index out of range, a negative one too, may reach any part of its own variable but nothing else. A read
// gives one of that variable's values or zero. Here each holds only 7, so a read of 0 is counted as 7.
//> storage 1: i32 -1 4 1000000 -2147483648
//> output 0: 7*32    # eight reads with each index
//>   1*6             # the neighbours are whole
// #include "../put.inc"

@group(0) @binding(1) var<storage> indices: array<i32, 4>;
var<private> private_before = 1u;
var<private> private_row = array(7u, 7, 7, 7);
var<private> private_after = 1u;
var<workgroup> shared_before: u32;
var<workgroup> shared_row: array<u32, 4>;
var<workgroup> shared_after: u32;
const table = array(7u, 7, 7);

fn put_read(value: u32) { put(select(value, 7, value == 0)); }

@compute @workgroup_size(1)
fn main() {
  var before = array(1u, 1);
  var row = array(7u, 7, 7, 7);
  var vector = vec3(7u);
  var matrix = mat2x2f(7, 7, 7, 7);
  var after = array(1u, 1);
  shared_before = 1;
  shared_row = row;
  shared_after = 1;
  for (var n = 0; n < 4; n++) {
    let i = indices[n];
    row[i] = 7;
    vector[i] = 7;
    matrix[i][i] = 7;
    private_row[i] = 7;
    shared_row[u32(i)] = 7;
    put_read(row[i]);
    put_read(vector[i]);
    put_read(u32(matrix[i][i]));
    put_read(private_row[i]);
    put_read(shared_row[u32(i)]);
    put_read(table[i]);
    put_read((vector * 1)[i]);
    put_read(u32((matrix * 1)[i].x));
  }
  put_4u(vec4(private_before, private_after, shared_before, shared_after));
  put(before[indices[1] - 3]);
  put(after[indices[0] + 1]);
}
