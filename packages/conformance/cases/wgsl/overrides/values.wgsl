// Trap: an override is set by id or by name, and those that depend on it follow.
//> override 7: i32 -3
//> override gain: f32 2.5
//> override enabled: bool 1
//> override required: 6
//> output 0: i32 -3 -6 4    f32 2.5 5    u32 1 6 16    f32 -3 2.5 7
// #include "../put.inc"

@id(7) override offset = 1;
override doubled = offset * 2;
override untouched = 4;
override gain: f32 = 1;
override enabled = false;
override required: u32;
var<private> start = required + 10;
var<private> triple = vec3(f32(offset), gain, 7);

@compute @workgroup_size(1)
fn main() {
  put_i(offset);
  put_i(doubled);
  put_i(untouched);
  put_2f(vec2(gain) * vec2(1, 2));
  put_b(enabled && offset < 0);
  put(required);
  put(start);
  put_3f(triple);
}
