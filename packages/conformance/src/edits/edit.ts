import { type Token, tokenize } from '../shaders/wgsl-tokens.js';
import type { Random } from './random.js';
import { addressSpaces, keywords, literals, names, operators, types } from './vocabulary.js';

export interface WgslFile {
  readonly name: string;
  readonly text: string;
}

export interface Edit {
  readonly file: WgslFile;
  readonly kind: string;
  readonly token: Token;
  readonly replacement: string;
  /** The whole file afterwards. */
  readonly text: string;
}

interface Kind {
  readonly name: string;
  applies(token: Token): boolean;
  replace(token: Token, random: Random, all: readonly Token[]): string;
}

type Families = readonly (readonly string[])[];

function swapWithin(name: string, families: Families): Kind {
  const members = new Set(families.flat());
  return {
    name,
    applies: ({ text }) => members.has(text),
    replace: ({ text }, random) => random.pick(random.pick(families.filter((family) => family.includes(text)))),
  };
}

const notNames = new Set([
  ...[types, addressSpaces, keywords, literals].flat(2),
  ...['fn', 'struct', 'alias', 'else', 'for', 'loop', 'continuing', 'case', 'default', 'enable', 'requires'],
]);

function isName({ kind, text }: Token): boolean {
  return kind === 'word' && !notNames.has(text);
}

const kinds: readonly Kind[] = [
  swapWithin('type', types),
  swapWithin('operator', operators),
  swapWithin('address space', addressSpaces),
  swapWithin('keyword', keywords),
  {
    name: 'literal',
    applies: ({ kind, text }) => kind === 'number' || text === 'true' || text === 'false',
    replace: (_token, random) => random.pick(random.pick(literals)),
  },
  {
    name: 'name',
    applies: isName,
    // Mostly another name of the same file, which is likelier to be in scope.
    replace: (_token, random, all) =>
      random.below(4) > 0 ? random.pick(all.filter(isName)).text : random.pick(random.pick(names)),
  },
  { name: 'deletion', applies: () => true, replace: () => '' },
];

/** Picks a file, then a kind of edit, then a token that it applies to. Some file must have a token. */
export function makeEdit(files: readonly WgslFile[], random: Random): Edit {
  for (;;) {
    const [file, kind] = [random.pick(files), random.pick(kinds)];
    const all = tokenize(file.text);
    const candidates = all.filter(kind.applies);
    if (candidates.length === 0) continue;
    const token = random.pick(candidates);
    const replacement = kind.replace(token, random, all);
    if (replacement === token.text) continue;
    // The spaces keep the neighbours from joining into another token.
    const text = `${file.text.slice(0, token.start)} ${replacement} ${file.text.slice(token.start + token.text.length)}`;
    return { file, kind: kind.name, token, replacement, text };
  }
}
