/** Choices that the seed alone decides. */
export class Random {
  constructor(private state: number) {}

  /** A counter put through the finaliser of MurmurHash3, so that near seeds give unrelated sequences. */
  below(limit: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
