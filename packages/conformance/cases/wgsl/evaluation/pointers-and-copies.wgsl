// Trap: `let p = &a[i]` fixes the index, and `let v = x` copies, so neither may be written out again at its uses.
//> storage 1: 1 10 20 30
//> expect 1: 2 10 21 30
//> output 0: 1 7 3    # the store went to a[1]
//>   2 1 20 9
// #include "../put.inc"

struct Data { index: u32, items: array<u32, 3> }
@group(0) @binding(1) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
  var a = array(1u, 2, 3);
  var i = data.index;
  let element = &a[i];
  let copy = a;
  let old = i;
  i++;
  *element = 7;
  put(a[0]); put(a[1]); put(a[2]);
  put(copy[old]);
  put(old);

  let item = &data.items[data.index];
  let snapshot = data;
  data.index++;
  (*item)++;
  put(snapshot.items[1]);
  let whole = &a;
  whole[i] = 9;
  put(a[2]);
}
