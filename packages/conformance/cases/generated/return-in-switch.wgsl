// Trap: FXC loses this return if the switch has `[branch]`.
//> storage 1: 4
//> output 0: 1

@group(0) @binding(0) var<storage, read_write> result: u32;
@group(0) @binding(1) var<storage> choice: u32;
var<workgroup> cell: u32;

fn pick() -> u32 {
  for (var i = 0; i < 3; i++) {
    switch choice % 4 {
      default { _ = cell; }
      case 0 { return 1; }
    }
    if i >= 3 || true { break; }
  }
  return choice;
}

@compute @workgroup_size(1)
fn main() {
  result = pick();
}
