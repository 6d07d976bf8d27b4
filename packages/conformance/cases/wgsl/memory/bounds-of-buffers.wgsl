// Trap: an index out of range may reach only its own buffer, also when index * stride wraps. A read gives one of that
// buffer's values or zero. Here each holds only 7, so a read of 0 is counted as 7.
//> storage 1: i32 -1 3 1000000 1073741824
//> storage 2: 7*6
//> uniform 3: 7*8
//> output 0: 7*16
// #include "../put.inc"

struct Rows { head: array<u32, 2>, tail: array<vec2u> }
@group(0) @binding(1) var<storage> indices: array<i32, 4>;
@group(0) @binding(2) var<storage, read_write> rows: Rows;
@group(0) @binding(3) var<uniform> fixed: array<vec4u, 2>;

fn put_read(value: u32) { put(select(value, 7, value == 0)); }

@compute @workgroup_size(1)
fn main() {
  for (var n = 0; n < 4; n++) {
    let i = indices[n];
    rows.head[i] = 7;
    rows.tail[i].y = 7;
    put_read(rows.head[i]);
    put_read(rows.tail[i].x);
    put_read(rows.tail[u32(i)][i]);
    put_read(fixed[i][i]);
  }
}
