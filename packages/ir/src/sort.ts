/** Sorts a list in place. Most are in order already, and V8's `sort` is slow to find that out. */
export function sortList<Item>(list: Item[], compare: (a: Item, b: Item) => number): Item[] {
  for (let index = 1; index < list.length; index++)
    if (compare(list[index - 1], list[index]) > 0) return list.sort(compare);
  return list;
}
