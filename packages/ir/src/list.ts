/**
 * An array for code that runs once for each node of a shader, and whose result lives as long as the shader does.
 *
 * V8 watches each array and object literal. Once a large shader has kept a hundred of one literal's values alive, it
 * makes all later ones in the old generation. Even when dead, those keep all that they point to from being collected
 * young, which halves the speed of every later call. V8 watches neither rest parameters nor instances of classes.
 */
export function listOf<Item>(...items: Item[]): Item[] {
  return items;
}

/** A copy that V8 does not watch, so that the literal which made `items` dies at once. */
export function copyOf<Item>(items: readonly Item[]): Item[] {
  if (items.length === 1) return listOf(items[0]);
  return items.length === 2 ? listOf(items[0], items[1]) : items.slice();
}
