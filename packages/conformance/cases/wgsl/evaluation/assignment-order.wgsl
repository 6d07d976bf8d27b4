// Trap: an assignment's target is worked out first, and once.
//> output 0: 0 2 34 41    # a[1] = 2; a[2] += 4, where the index is the 3 of the call less 1; a[3]++
//>   5                    # five calls in all
//>   6 2 34 41            # the index is read before the call that changes it
//>   10 27                # v[7 - 6] += 7 with the index read as 6 - 5
// #include "../put.inc"

var<private> counter = 0u;
fn next() -> u32 { counter++; return counter; }

@compute @workgroup_size(1)
fn main() {
  var a = array(0u, 20, 30, 40);
  a[next()] = next();
  a[next() - 1] += next();
  a[next() - 2]++;
  put_4u(vec4(a[0], a[1], a[2], a[3]));
  put(counter);
  a[counter - 5] = next();
  put_4u(vec4(a[0], a[1], a[2], a[3]));
  var v = vec2(10u, 20);
  v[counter - 5] += next();
  put(v.x);
  put(v.y);
}
