// Trap: an index whose address wraps around must not reach another member of its buffer. WGSL allows that, and Dawn does
// it, but our guards promise more.
//> storage 0: 0x3fffffff 1 7 7
//> expect 0: _ 1 7 7
//> misjudged dawn wgsl wgsl-min

struct Rows { index: u32, head: u32, tail: array<u32> }
@group(0) @binding(0) var<storage, read_write> rows: Rows;

@compute @workgroup_size(1)
fn main() {
  rows.tail[rows.index] = 7;
}
