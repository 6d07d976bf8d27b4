// Most of a small shader's distinct words are WGSL's own. Finding them by the scanner's hash saves making a string of
// each, and gives the very strings that the tables of built-ins and attributes have as their keys.
import { keywords, predeclaredNames, reservedWords } from '@shader/wgsl';
import { attributeNames } from './attribute-forms.js';
import { hashBits, hashOf } from './scanner.js';
import { Token } from './tokens.js';

export interface KnownWord {
  readonly text: string;
  readonly token: Token;
  readonly hash: number;
  readonly next: KnownWord | undefined;
}

const bucketBits = 11;

export class KnownWords {
  /** No source can know it, and so none can make its words collide. It has no effect on the result. */
  readonly seed = (Math.random() * 2 ** hashBits) | 0;
  private readonly buckets = new Array<KnownWord | undefined>(1 << bucketBits);

  constructor() {
    const tokens: Record<string, Token> = Object.create(null);
    for (const text of [...predeclaredNames(), ...attributeNames()]) tokens[text] = Token.Identifier;
    for (const text of reservedWords.split(' ')) tokens[text] = Token.Reserved;
    `${keywords} _`.split(' ').forEach((text, index) => (tokens[text] = Token.Alias + index));
    for (const text of Object.keys(tokens)) {
      const hash = hashOf(text, this.seed);
      const bucket = hash >> (hashBits - bucketBits);
      this.buckets[bucket] = { text, token: tokens[text], hash, next: this.buckets[bucket] };
    }
  }

  find(source: string, start: number, end: number, hash: number): KnownWord | undefined {
    let word = this.buckets[hash >> (hashBits - bucketBits)];
    while (word && !(word.hash === hash && standsAt(word.text, source, start, end))) word = word.next;
    return word;
  }
}

let shared: KnownWords | undefined;

export function knownWords(): KnownWords {
  return (shared ??= new KnownWords());
}

export function standsAt(word: string, source: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let index = 0; index < word.length; index++)
    if (word.charCodeAt(index) !== source.charCodeAt(start + index)) return false;
  return true;
}
