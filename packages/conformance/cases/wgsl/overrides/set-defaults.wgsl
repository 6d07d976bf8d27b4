// Trap: an override whose default is an expression can still be set, and then the default must not be used.
//> override 1: 3
//> override derived: 50
//> output 0: 3 50 51
// #include "../put.inc"

@id(1) override base = 0u;
override derived = 12 / base;
override further = derived + 1;

@compute @workgroup_size(1)
fn main() {
  put(base);
  put(derived);
  put(further);
}
