/** Numbers the `%name`s of an assembly text in order of first use. */
export class IdNumbering {
  private readonly ids = new Map<string, number>();
  private readonly preserved = new Set<number>();
  private nextId = 1;
  /** One more than the largest id given out. */
  bound = 1;

  /** Makes a name such as `%12` stand for that very id. Call it before any name is numbered. */
  preserve(name: string): void {
    const id = /^%[1-9]\d*$/.test(name) ? Number(name.slice(1)) : Infinity;
    if (id >= 0xffffffff) return;
    this.ids.set(name, id);
    this.preserved.add(id);
    this.bound = Math.max(this.bound, id + 1);
  }

  idOf(name: string): number {
    const known = this.ids.get(name);
    if (known !== undefined) return known;
    while (this.preserved.has(this.nextId)) this.nextId++;
    const id = this.nextId++;
    this.ids.set(name, id);
    this.bound = Math.max(this.bound, id + 1);
    return id;
  }
}
