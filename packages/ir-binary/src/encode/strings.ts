/** Holds each string once, in the order of first use. */
export class StringTable {
  private readonly references = new Map<string, number>();

  constructor(readonly keepsNames: boolean) {}

  get strings(): Iterable<string> {
    return this.references.keys();
  }

  /** The reference to a name that only people need: 0 if it is empty or dropped. */
  name(name: string): number {
    return this.keepsNames ? this.requiredName(name) : 0;
  }

  /** The reference to a name that the host looks something up by. */
  requiredName(name: string): number {
    return name === '' ? 0 : this.add(name);
  }

  add(text: string): number {
    // UTF-8 has no form for half a surrogate pair. Strings that will read back the same must be one entry.
    const storable = text.replace(/\p{Surrogate}/gu, '\ufffd');
    let reference = this.references.get(storable);
    if (reference === undefined) this.references.set(storable, (reference = this.references.size + 1));
    return reference;
  }
}
