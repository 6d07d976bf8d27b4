import { Namer } from '@shader/emit';
import type { GlobalVariable } from '@shader/ir';
import { keywords, predeclaredNames, reservedWords } from '@shader/wgsl';
import type { WgslOptions } from '../options.js';

let illegal: Set<string> | undefined;
let reserved: Set<string> | undefined;

/** Whether a word is no identifier. */
function isIllegal(word: string): boolean {
  return (illegal ??= new Set(`${keywords} ${reservedWords}`.split(/\s+/))).has(word);
}

/** A declaration may hide a predeclared name, but the code that is written may need that name. */
function isReserved(word: string): boolean {
  return (reserved ??= new Set([...`${keywords} ${reservedWords}`.split(' '), ...predeclaredNames()])).has(word);
}

const lowerCase = 'abcdefghijklmnopqrstuvwxyz';
const letters = lowerCase + lowerCase.toUpperCase();

/** The shortest names in turn. Those of the module start in upper case, so that functions can reuse the others. */
function shortName(index: number, isGlobal: boolean): string {
  let name = letters[(index % lowerCase.length) + (isGlobal ? lowerCase.length : 0)];
  for (let rest = Math.floor(index / lowerCase.length); rest > 0; rest = Math.floor(rest / letters.length))
    name += letters[--rest % letters.length];
  return name;
}

class ShortNamer extends Namer {
  override keepsNames = false;
  private globalCount = 0;
  private localCount = 0;

  override beginFunction(): void {
    super.beginFunction();
    this.localCount = 0;
  }

  override global(): string {
    return this.visible(shortName(this.globalCount++, true));
  }

  override local(): string {
    return super.local(shortName(this.localCount++, false));
  }
}

export function makeNamer({ minify }: WgslOptions): Namer {
  return minify ? new ShortNamer(isReserved) : new Namer(isReserved);
}

/** A namer for the members of one struct, whose `local` gives their names. */
export function makeMemberNamer({ minify }: WgslOptions): Namer {
  return minify ? new ShortNamer(isIllegal) : new Namer(isIllegal);
}

/** What DXC and Slang put before the names of inputs, outputs, types and entry points. */
const compilerPrefix = /^((in|out)\.var\.|type\.|src\.|input\.|entryPointParam_[^.]*\.?)/;

export function withoutPrefix(name: string): string {
  // Most names are too short for one, or have no period.
  const mayHaveOne = name.length >= 16 || (name.length >= 4 && name.includes('.'));
  return mayHaveOne ? name.replace(compilerPrefix, '') : name;
}

/** The name to ask for, for a module's variable. GLSL's and HLSL's own names say nothing that WGSL's attributes do not. */
export function interfaceName({ name, data }: GlobalVariable): string {
  const own = withoutPrefix(name);
  return !own || own.startsWith('gl_') || own.startsWith('SV_') ? (data.builtin ?? '') : own;
}
