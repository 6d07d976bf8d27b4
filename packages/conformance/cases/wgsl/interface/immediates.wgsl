// Trap: immediate data has the layout of a storage buffer, and may be passed by pointer.
//> push: 1 0 f32 2 3    4 5 6 7
//> output 0: f32 3 4 5 6 7
// #include "../put.inc"

struct Data { one: u32, pair: vec2f, triple: vec3f, last: f32 }
var<immediate> data: Data;

fn last_of(whole: ptr<immediate, Data>) -> f32 { return whole.last; }

@compute @workgroup_size(1)
fn main() {
  put_f(data.pair[data.one]);
  put_3f(data.triple);
  put_f(last_of(&data));
}
