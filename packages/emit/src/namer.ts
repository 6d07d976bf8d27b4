import { LazyMap } from '@shader/ir';

const globalScope = 0;
const maxLength = 200;
const underscore = 0x5f;

/** Gives out identifiers: the author's where the target allows them, and never one that is in use. */
export class Namer {
  /** Whether the author's names reach the output, so that a value which has one is worth declaring. */
  keepsNames = true;
  /** For each name given out, the latest scope that has it. */
  private readonly scopes = new LazyMap<string, number>();
  private scope = globalScope;
  /** For each name that has clashed, the next suffix to try. */
  private globalSuffixes: Map<string, number> | undefined = undefined;
  private localSuffixes: Map<string, number> | undefined = undefined;
  private temporaryCount = 0;
  private globalTemporaryCount = 0;

  constructor(private readonly isReserved: (name: string) => boolean) {}

  /** Starts a function. It may use the local names of earlier ones again. */
  beginFunction(): void {
    if (this.scope++ === globalScope) this.globalTemporaryCount = this.temporaryCount;
    this.temporaryCount = this.globalTemporaryCount;
    this.localSuffixes = undefined;
  }

  /** A name that no function has used, so that one may be claimed at any time. */
  global(wanted: string, fallback = 'global'): string {
    return this.visible(wanted, fallback);
  }

  /** A global name that the host looks up. A namer that shortens the others leaves it alone. */
  visible(wanted: string, fallback = 'global'): string {
    return this.claim(toIdentifier(wanted) || fallback, globalScope);
  }

  /** A name in the current function, or a temporary one if `wanted` has nothing usable in it. */
  local(wanted: string): string {
    const identifier = wanted && toIdentifier(wanted);
    return identifier ? this.claim(identifier, this.scope) : `_${++this.temporaryCount}`;
  }

  /** Whether `global` would give a name as it is. */
  isFree(name: string): boolean {
    return !this.scopes.has(name) && !this.isReserved(name);
  }

  private claim(base: string, scope: number): string {
    let name = base;
    if (this.isReserved(name) || this.isTaken(name, scope)) {
      const suffixes = scope === globalScope ? (this.globalSuffixes ??= new Map()) : (this.localSuffixes ??= new Map());
      let suffix: number = suffixes.get(base) ?? 1;
      do name = `${base}_${suffix++}`;
      while (this.isTaken(name, scope) || this.isReserved(name));
      suffixes.set(base, suffix);
    }
    this.scopes.set(name, scope);
    return name;
  }

  private isTaken(name: string, scope: number): boolean {
    const holder = this.scopes.get(name);
    return holder !== undefined && (scope === globalScope || holder === globalScope || holder === scope);
  }
}

/** Reduces any text to an ASCII identifier, or to nothing. */
export function toIdentifier(text: string): string {
  if (text.length <= maxLength && isPlainIdentifier(text)) return text;
  const joined = joinWords(text.slice(0, maxLength));
  return isPlainIdentifier(joined) ? joined : joined.replace(/^_+|_+$/g, '').replace(/^\d/, 'v$&');
}

// Every name passes through these, and a loop over a few characters costs less than entering a regular expression.

/** Targets keep names that start with two underscores, and temporaries are an underscore and digits. */
function isPlainIdentifier(text: string): boolean {
  const first = text.length > 1 && text.charCodeAt(0) === underscore ? 1 : 0;
  if (text.length === 0 || !isLetter(text.charCodeAt(first))) return false;
  for (let index = first + 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (!isAlphanumeric(code) && code !== underscore) return false;
  }
  return true;
}

/** Puts one underscore for each run of characters that are neither letters nor digits. */
function joinWords(text: string): string {
  let joined = '';
  let start = 0;
  for (let index = 0; index < text.length; index++) {
    if (isAlphanumeric(text.charCodeAt(index))) continue;
    if (index > start || index === 0) joined += `${text.slice(start, index)}_`;
    start = index + 1;
  }
  return joined + text.slice(start);
}

function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

function isAlphanumeric(code: number): boolean {
  return isLetter(code) || (code >= 0x30 && code <= 0x39);
}
