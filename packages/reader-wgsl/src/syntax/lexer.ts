import { Word } from './ast.js';
import { Char } from './characters.js';
import { knownWords, standsAt } from './known-words.js';
import { hashBits, scan } from './scanner.js';
import { TemplateFinder } from './templates.js';
import { Lexeme, Token } from './tokens.js';

const firstBucketBits = 7;

/** Gives the tokens that the parser sees, one at a time, in one object. Each spelling of a word is made once. */
export class Lexer {
  readonly current = new Lexeme();
  private readonly templates: TemplateFinder;
  /** A hash table of the words. A `Map` would need a new string for each word that is looked up. */
  private buckets = new Array<Word | undefined>(1 << firstBucketBits);
  private shift = hashBits - firstBucketBits;
  private wordCount = 0;
  private readonly known = knownWords();

  constructor(private readonly text: string) {
    this.templates = new TemplateFinder(text);
    this.advance();
  }

  advance(): void {
    const { text, current, templates } = this;
    const followsWord = current.word !== undefined;
    current.word = undefined;
    scan(text, current, this.known.seed);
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
      if (word.hash === hash && standsAt(word.text, text, start, end)) return word;
    }
    const known = this.known.find(text, start, end, hash);
    const isReserved = text.charCodeAt(start) === Char.Underscore && text.startsWith('__', start);
    const token = known?.token ?? (isReserved ? Token.Reserved : Token.Identifier);
    const word = (buckets[bucket] = new Word(known?.text ?? text.slice(start, end), token, hash, buckets[bucket]));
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
