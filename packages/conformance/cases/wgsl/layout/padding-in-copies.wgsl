// Trap: a copy from buffer to buffer must not carry the padding along, and one struct serves every address space.
//> uniform 1: 1..8
//> storage 2: 11..18
//> output 0: 1 _ _ _ 5 6 7 _    11 _ _ _ 15 16 17 _    1 _ _ _ 5 6 7 _    12 _ _ _ 15 16 17 _
struct Item { id: u32, triple: vec3u }
@group(0) @binding(0) var<storage, read_write> items: array<Item>;
@group(0) @binding(1) var<uniform> from_uniform: Item;
@group(0) @binding(2) var<storage> from_storage: Item;
var<workgroup> in_workgroup: Item;
var<private> in_private: Item;

fn renumbered(item: Item) -> Item { return Item(item.id + 1, item.triple); }

@compute @workgroup_size(1)
fn main() {
  items[0] = from_uniform;
  items[1] = from_storage;
  in_workgroup = from_uniform;
  items[2] = in_workgroup;
  in_private = items[1];
  items[3] = renumbered(in_private);
}
