// Trap: a pointer argument may be a part of a variable, with its index fixed at the call. SPIR-V wants whole
// variables, and HLSL's `inout` would copy an old value back over what the callee wrote.
//> storage 1: 1
//> output 0: 12 3    # only element 1 grew, though the callee moved the index
//>   7 14 2          # through two calls, and the private row
//>   f32 4 3 u32 2 1
// #include "../put.inc"

struct Outer { rows: array<array<u32, 3>, 2>, matrix: mat2x2f }
@group(0) @binding(1) var<storage> one: u32;
var<private> cursor: u32;
var<private> private_row = array(1u, 2, 3);

fn add(place: ptr<function, u32>, amount: u32) { cursor++; *place += amount; }
fn add_to_last(row: ptr<function, array<u32, 3>>) { add(&row[2], 1); }
fn add_private(place: ptr<private, u32>) -> u32 { let old = *place; *place += 12; return old; }
fn flip(column: ptr<function, vec2f>) { *column = column.yx; }
fn swap(a: ptr<function, u32>, b: ptr<function, u32>) { let old = *a; *a = *b; *b = old; }

@compute @workgroup_size(1)
fn main() {
  var outer = Outer(array(array(1, 2, 3), array(4, 5, 6)), mat2x2(1, 2, 3, 4));
  cursor = one;
  add(&outer.rows[0][cursor], 10);
  put(outer.rows[0][1]);
  put(outer.rows[0][2]);
  add_to_last(&outer.rows[one]);
  put(outer.rows[1][2]);
  let old = add_private(&private_row[one]);
  put(private_row[1]);
  put(old);
  flip(&outer.matrix[one]);
  put_2f(outer.matrix[1]);
  var a = one;
  var b = 2u;
  swap(&a, &b);
  put(a);
  put(b);
}
