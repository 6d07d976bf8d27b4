import { type ErrorCode, type Position, ShaderError } from '../error.js';
import { Lines } from '../lines.js';
import type { Locator } from '../module.js';

export interface Token {
  /** An atom is a word or a number, and a name has a sigil. `unknown` is text that starts no token. */
  readonly kind: 'atom' | 'name' | 'string' | 'mark' | 'unknown' | 'end';
  readonly text: string;
  readonly offset: number;
  readonly startsLine: boolean;
}

/** Hands out the tokens of a text one by one. Their offsets are the positions of the module that is built. */
export class Scanner {
  token: Token;
  private readonly text: string;
  private readonly gap = /\s+|\/\/[^\r\n]*/y;
  private readonly pattern =
    /(-?\w[\w.]*(?:(?<=[eE])[+-]\d\w*)?)|([%@$](?:[A-Za-z_]\w*|\d+|"(?:[^"\\\r\n]|\\.)*")(?:\.\d+)?)|("(?:[^"\\\r\n]|\\.)*")|(->|[{}()<>[\],:;=])|[^]/uy;
  private readonly lines: Lines;

  constructor(text: string, file: string | undefined) {
    this.text = text.replace(/^\uFEFF/, '');
    this.lines = new Lines(this.text, file);
    this.token = this.tokenFrom(0);
  }

  readonly locate: Locator = (offset) => (offset < 0 ? undefined : this.positionOf(offset));

  /** Whether the current token cannot belong to the statement before it. */
  get endsStatement(): boolean {
    return this.token.startsLine || this.token.kind === 'end' || this.is(';') || this.is('}');
  }

  fail(message: string, token: Token = this.token, code: ErrorCode = 'invalid'): never {
    throw new ShaderError(code, message, this.positionOf(token.offset));
  }

  expected(what: string, token: Token = this.token): never {
    const shown = token.text.length > 40 ? `${token.text.slice(0, 40)}...` : token.text;
    return this.fail(`expected ${what}, found ${token.kind === 'end' ? 'the end of the text' : `'${shown}'`}`, token);
  }

  next(): Token {
    const { token } = this;
    this.token = this.tokenFrom(token.offset + token.text.length);
    return token;
  }

  is(text: string): boolean {
    return this.token.text === text;
  }

  accept(text: string): boolean {
    if (!this.is(text)) return false;
    this.next();
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }

  /** Takes a word that is a key of `words`. */
  oneOf<Word extends string>(words: Readonly<Record<Word, unknown>>, what: string): Word {
    if (!Object.hasOwn(words, this.token.text)) this.expected(what);
    return this.next().text as Word;
  }

  /** Takes a count, an offset or an index. */
  natural(): number {
    if (!/^\d{1,15}$/.test(this.token.text)) this.expected('a whole number');
    return Number(this.next().text);
  }

  /** Takes items between brackets and commas. */
  list<Item>(open: string, close: string, readItem: (index: number) => Item): Item[] {
    const items: Item[] = [];
    this.expect(open);
    while (!this.accept(close)) {
      items.push(readItem(items.length));
      if (!this.accept(',') && !this.is(close)) this.expected(`',' or '${close}'`);
    }
    return items;
  }

  endStatement(): void {
    if (!this.endsStatement) this.expected('the end of the line');
    this.accept(';');
  }

  /** The contents of a quoted part of a token. */
  unquote(quoted: string, token: Token): string {
    try {
      return JSON.parse(quoted) as string;
    } catch {
      return this.fail('a string must be written as in JSON', token);
    }
  }

  private tokenFrom(start: number): Token {
    const { text, gap, pattern } = this;
    let offset = start;
    for (gap.lastIndex = start; gap.test(text);) offset = gap.lastIndex;
    const startsLine = /[\r\n]/.test(text.slice(start, offset));
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (!match) return { kind: 'end', text: '', offset, startsLine };
    const kind = match[1] ? 'atom' : match[2] ? 'name' : match[3] ? 'string' : match[4] ? 'mark' : 'unknown';
    return { kind, text: match[0], offset, startsLine };
  }

  private positionOf(offset: number): Position {
    return { ...this.lines.positionOf(offset), length: this.tokenFrom(offset).text.length };
  }
}
