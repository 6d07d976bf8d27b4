// Compares two outputs of one module under different names.
import type { Target } from '@shader/compiler';
import { Opcode } from '@shader/spirv';
import { bytesOf } from './input.js';
import { splitInstructions } from './spirv-mutator.js';
import type { Output } from './writers.js';

type Code = Output['code'];

const identifier = /(?<!\w)[A-Za-z_]\w*(?<!\d\.\w+)|(?<=[A-Za-z_]\w*\.)[A-Za-z_]\w*/g;
const string = /"(?:[^"\\\n]|\\.)*"/g;

/** Words that no declaration can hide: members, attributes, semantics, registers and directives. */
const unscopedWords =
  /\.\w+|@(builtin|interpolate)\(.*?\)|[@#]\w+|^(enable|requires|diagnostic)\b.*|^\s*\[\w+| : (SV_\w+|\w+\(.*?\))/gm;

/** A parameter or a local, in WGSL or in HLSL. */
const declaredName = /\w+(?=:)|(?<=\w )(?<!return )\w+(?= =|[,);[])/g;

export function identifiersOf(code: string): string[] {
  return code.match(identifier) ?? [];
}

/** A writer may drop the start of a name, or change its case. */
const brokenName = /zq(?!\w*qz)/i;

/** A name between two marks, which only an identifier may hold together in code. */
export function marked(name: string): string {
  return `zq${name}qz`;
}

/** Says how two outputs differ in more than their names, if they do. */
export function differenceBeyondNames(to: Target, plain: Code, hostile: Code): string | undefined {
  const isAlike = skeletonOf(to, plain) === skeletonOf(to, hostile);
  if (to !== 'hlsl' && to !== 'wgsl' && to !== 'webgpu')
    return isAlike ? undefined : 'names change more than identifiers';
  // `webgpu` differs from `wgsl` only in that it may be minified, and then makes up names of any two letters.
  if (to === 'webgpu') return undefined;
  if (brokenName.test(hostile as string)) return 'a name is more than an identifier';
  // A long name may get an expression a line of its own, and then the two texts cannot be laid side by side.
  const captured = isAlike && findCapture(plain as string, hostile as string);
  return captured ? `the name '${captured}' stands for two things in one scope` : undefined;
}

function skeletonOf(to: Target, code: Code): string {
  if (code instanceof Uint32Array) {
    const named = [Opcode.Name, Opcode.MemberName, Opcode.EntryPoint];
    return splitInstructions(bytesOf(code))
      .filter(([opcode]) => !named.includes(opcode))
      .join('\n');
  }
  // A stored file is checked by being read back.
  if (typeof code !== 'string') return '';
  if (to === 'json') return code.replace(string, '""');
  // TypeScript quotes a key that is no identifier.
  const unquoted = to === 'ts' ? code.replace(string, '"x"').replace(/\.?\["x"\]|"x"|\.(?=[A-Za-z_$])|\$/g, 'x') : code;
  return unquoted.replace(identifier, 'x').replace(/\s+/g, ' ');
}

/** A name of `hostile` that stands, within one function or among the globals, where `plain` has two. */
function findCapture(plain: string, hostile: string): string | undefined {
  const [before, after] = [scopesOf(plain), scopesOf(hostile)];
  const pairsIn = (scope: number): string[][] => {
    const originals = identifiersOf(before[scope]);
    return identifiersOf(after[scope]).map((name, index) => [name, originals[index]]);
  };
  const globals = pairsIn(0);
  for (const [scope, text] of after.entries()) {
    const hidden = new Set(text.match(declaredName));
    const originals = new Map<string, string>();
    for (const [name, original] of globals.filter(([name]) => !hidden.has(name)).concat(pairsIn(scope))) {
      if ((originals.get(name) ?? original) !== original) return name;
      originals.set(name, original);
    }
  }
  return undefined;
}

/** What stands outside the functions, and then each function from its parameters on. Structs hide nothing. */
function scopesOf(code: string): string[] {
  const functions: string[] = [];
  const outside = code
    .replace(unscopedWords, '')
    .replace(/^(struct \w+) \{$.*?^\}/gms, '$1')
    .replace(/(?<=^(?!cbuffer)\w[^(\n]*)\([^;{]*\{$.*?^\}/gms, (text) => (functions.push(text), ''));
  return [outside, ...functions];
}
