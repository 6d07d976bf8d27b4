// `put(value)` and its kin append words to binding 0. A bool is 0 or 1.
// Only one invocation may call them, unless each sets `result_count` to a place of its own first.
@group(0) @binding(0) var<storage, read_write> results: array<u32>;
var<private> result_count = 0u;

fn put(value: u32) { results[result_count] = value; result_count++; }
fn put_i(value: i32) { put(bitcast<u32>(value)); }
fn put_f(value: f32) { put(bitcast<u32>(value)); }
fn put_b(value: bool) { put(u32(value)); }

fn put_2f(v: vec2f) { put_f(v.x); put_f(v.y); }
fn put_3f(v: vec3f) { put_2f(v.xy); put_f(v.z); }
fn put_4f(v: vec4f) { put_3f(v.xyz); put_f(v.w); }
fn put_4u(v: vec4u) { put(v.x); put(v.y); put(v.z); put(v.w); }
fn put_4i(v: vec4i) { put_4u(bitcast<vec4u>(v)); }
