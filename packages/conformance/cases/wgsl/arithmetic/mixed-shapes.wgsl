// Trap: scalars mix with vectors and matrices in more ways than the targets allow, and `%` and `round` have rivals.
//> storage 1: f32 1 2 3 4
//> output 0: f32 4 5    2 1    -1 -2    1 0    # v + 3; 3 - v; -v % 3; 3 % (2, 3)
//>   0 2 2 4                                   # ties to even
//>   2 4 6 8    0 0    3 6 9 12                # m + m; a column of m - m; 3 * m
//>   7 10    5 11    7 10 15 22                # m * v; v * m; m * m
//>   1 2    3 2                                # select by a scalar and by a vector
// #include "../put.inc"

@group(0) @binding(1) var<storage> m: mat2x2f;

fn put_matrix(value: mat2x2f) { put_4f(vec4(value[0], value[1])); }

@compute @workgroup_size(1)
fn main() {
  let v = m[0];
  let three = m[1].x;
  put_2f(v + three);
  put_2f(three - v);
  put_2f(-v % three);
  put_2f(three % (v + 1));
  put_4f(round(vec4(v, m[1]) - 0.5));
  put_matrix(m + m);
  put_2f((m - m)[1]);
  put_matrix(three * m);
  put_2f(m * v);
  put_2f(v * m);
  var product = m;
  product *= m;
  put_matrix(product);
  put_2f(select(v, m[1], three < 0));
  put_2f(select(v, m[1], v < vec2(2)));
}
