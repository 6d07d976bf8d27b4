// A `Map` or a `Set` allocates its table at once, which costs as much as reading an instruction. A translation has
// dozens that stay empty for most shaders. These wait for their first entry.

export class LazyMap<Key, Value> {
  private map: Map<Key, Value> | undefined = undefined;

  get size(): number {
    return this.map?.size ?? 0;
  }

  get(key: Key): Value | undefined {
    return this.map?.get(key);
  }

  has(key: Key): boolean {
    return this.map !== undefined && this.map.has(key);
  }

  set(key: Key, value: Value): void {
    (this.map ??= new Map()).set(key, value);
  }

  delete(key: Key): void {
    this.map?.delete(key);
  }

  clear(): void {
    this.map = undefined;
  }

  [Symbol.iterator](): Iterator<[Key, Value]> {
    return (this.map ?? [])[Symbol.iterator]();
  }
}

export class LazySet<Item> {
  private set: Set<Item> | undefined = undefined;

  get size(): number {
    return this.set?.size ?? 0;
  }

  has(item: Item): boolean {
    return this.set !== undefined && this.set.has(item);
  }

  add(item: Item): void {
    (this.set ??= new Set()).add(item);
  }

  delete(item: Item): boolean {
    return this.set !== undefined && this.set.delete(item);
  }

  [Symbol.iterator](): Iterator<Item> {
    return (this.set ?? [])[Symbol.iterator]();
  }
}
