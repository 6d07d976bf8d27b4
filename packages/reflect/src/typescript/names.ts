// A shader's names can be any text. They reach the code only as property names, quoted where need be, or cut down to
// letters and digits behind a capital or a prefix, which no keyword has. None goes into a comment.

const identifier = /^[A-Za-z_$][\w$]*$/;

/** Hands out names, each once. */
export class Scope {
  private readonly taken: Set<string>;
  /** For each name that has been wanted twice, the last number that it got. */
  private readonly suffixes = new Map<string, number>();

  constructor(reserved: Iterable<string> = []) {
    this.taken = new Set(reserved);
  }

  claim(wanted: string): string {
    let name = wanted;
    while (this.taken.has(name)) {
      const suffix = (this.suffixes.get(wanted) ?? 1) + 1;
      this.suffixes.set(wanted, suffix);
      name = `${wanted}_${suffix}`;
    }
    this.taken.add(name);
    return name;
  }
}

/** Distinct keys for the members of one object. Names of the author's have the first pick. */
export function keysFor(names: readonly string[], fallback: (index: number) => string): string[] {
  const scope = new Scope(names);
  const seen = new Set<string>();
  return names.map((name, index) => {
    if (name === '' || seen.has(name)) return scope.claim(name || fallback(index));
    seen.add(name);
    return name;
  });
}

/** `point_light` as `PointLight`. */
export function pascalCase(name: string, fallback: string): string {
  const words = name.match(/[A-Za-z0-9]+/g) ?? [];
  const joined = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  return /^[A-Z]/.test(joined) ? joined : fallback + joined;
}

/** A key as an interface declares it. */
export function propertyName(key: string): string {
  return identifier.test(key) ? key : quote(key);
}

/** In an object literal, a plain or quoted `__proto__` would set the prototype. */
export function literalKey(key: string): string {
  return key === '__proto__' ? `[${quote(key)}]` : propertyName(key);
}

export function propertyAccess(key: string): string {
  return identifier.test(key) ? `.${key}` : `[${quote(key)}]`;
}

/** All but plain ASCII is escaped, so that no line separator or mark of direction changes how the code reads. */
function quote(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
