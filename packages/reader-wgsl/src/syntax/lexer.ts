import { Word } from './ast.js';
import { Char } from './characters.js';
import { scan } from './scanner.js';
import { TemplateFinder } from './templates.js';
import { Lexeme, Token, tokenOfWord } from './tokens.js';

const firstBucketBits = 7;
/** The bits of the hash that the scanner gives. */
const hashBits = 30;

/** Gives the tokens that the parser sees, one at a time, in one object. Each spelling of a word is made once. */
export class Lexer {
  readonly current = new Lexeme();
  private readonly templates: TemplateFinder;
  /** A hash table of the words. A `Map` would need a new string for each word that is looked up. */
  private buckets = new Array<Word | undefined>(1 << firstBucketBits);
  private shift = hashBits - firstBucketBits;
  private wordCount = 0;
  /** No source can know it, and so none can make its words collide. It has no effect on the result. */
  private readonly seed = (Math.random() * 2 ** hashBits) | 0;

  constructor(private readonly text: string) {
    this.templates = new TemplateFinder(text);
    this.advance();
  }

  advance(): void {
    const { text, current, templates } = this;
    const followsWord = current.word !== undefined;
    current.word = undefined;
    scan(text, current, this.seed);
    const { token, start } = current;
    if (token === Token.Identifier) current.token = (current.word = this.intern()).token;
    else if (token === Token.Less && followsWord) {
      if (start >= templates.searchedUntil) templates.search(start);
      if (templates.takeBracket(start)) current.token = Token.TemplateStart;
    } else if (
      start < templates.searchedUntil &&
      text.charCodeAt(start) === Char.Greater &&
      templates.takeBracket(start)
    ) {
      current.token = Token.TemplateEnd;
      current.end = start + 1;
    }
  }

  private intern(): Word {
    const { text, buckets } = this;
    const { start, end } = this.current;
    const hash = this.current.value as number;
    const bucket = hash >> this.shift;
    for (let word = buckets[bucket]; word; word = word.next) {
      if (word.hash === hash && word.text.length === end - start && isRepeatAt(text, word.start, start, end))
        return word;
    }
    const spelling = text.slice(start, end);
    const word = (buckets[bucket] = new Word(spelling, tokenOfWord(spelling), start, hash, buckets[bucket]));
    if (++this.wordCount > buckets.length) this.grow();
    return word;
  }

  private grow(): void {
    const old = this.buckets;
    const buckets = (this.buckets = new Array<Word | undefined>(old.length * 4));
    this.shift -= 2;
    for (let word of old) {
      while (word) {
        const { next, hash } = word;
        word.next = buckets[hash >> this.shift];
        buckets[hash >> this.shift] = word;
        word = next;
      }
    }
  }
}

function isRepeatAt(text: string, first: number, start: number, end: number): boolean {
  while (start < end) if (text.charCodeAt(first++) !== text.charCodeAt(start++)) return false;
  return true;
}
