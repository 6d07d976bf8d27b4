// Gives tokens on demand. Whether a `<` after a word opens a template list depends on what follows, so from there the
// lexer reads ahead until the specification's template list discovery has settled it.
import { Word } from './ast.js';
import { Char, isAsciiWordStart, isBlank, isDigit, isLineBreak } from './characters.js';
import { invalid, scanNumber } from './numbers.js';
import { Lexeme, Token, tokenOfWord } from './tokens.js';

const unicodeWord = /[_\p{XID_Start}]\p{XID_Continue}*/uy;

export class Lexer {
  readonly words = new Map<string, Word>();
  private position = 0;
  private followsWord = false;
  /** Each `<` that may yet open a template list. Its `value` is the depth of brackets at it. */
  private readonly candidates: Lexeme[] = [];
  private depth = 0;

  constructor(private readonly text: string) {}

  /** The token after the last that was scanned. Any further ones that had to be scanned are linked to it. */
  next(): Lexeme {
    const first = this.scan();
    for (let last = first; this.candidates.length > 0;) last = last.next = this.scan();
    return first;
  }

  private scan(): Lexeme {
    const { text, followsWord } = this;
    this.followsWord = false;
    const unclosedComment = this.skipBlanks();
    if (unclosedComment) return unclosedComment;
    const start = this.position;
    if (start >= text.length) return this.boundary(Token.End, 0);
    const code = text.charCodeAt(start);
    if (isAsciiWordStart(code) || code > Char.LastAscii) return this.word();
    const next = text.charCodeAt(start + 1);
    if (isDigit(code) || (code === Char.Period && isDigit(next))) {
      const number = scanNumber(text, start);
      this.position = number.end;
      return number;
    }
    return this.punctuation(code, next, followsWord);
  }

  /** Skips blank space and comments. Gives an invalid token if a comment never ends. */
  private skipBlanks(): Lexeme | undefined {
    const { text } = this;
    let { position } = this;
    while (position < text.length) {
      const code = text.charCodeAt(position);
      if (isBlank(code)) position++;
      else if (code !== Char.Slash) break;
      else if (text.charCodeAt(position + 1) === Char.Slash) {
        while (++position < text.length && !isLineBreak(text.charCodeAt(position)));
      } else if (text.charCodeAt(position + 1) === Char.Star) {
        const start = position;
        position = endOfBlockComment(text, start);
        if (position >= 0) continue;
        this.position = text.length;
        return invalid(new Lexeme(Token.Invalid, start, start + 2), 'this comment has no end');
      } else break;
    }
    this.position = position;
    return undefined;
  }

  private word(): Lexeme {
    const { text, position: start } = this;
    let end = start;
    let code = text.charCodeAt(end);
    while (isAsciiWordStart(code) || isDigit(code)) code = ++end < text.length ? text.charCodeAt(end) : Char.Null;
    if (code > Char.LastAscii) {
      unicodeWord.lastIndex = start;
      if (!unicodeWord.test(text)) return this.stray();
      end = unicodeWord.lastIndex;
    }
    const spelling = text.slice(start, end);
    let word = this.words.get(spelling);
    if (!word) this.words.set(spelling, (word = new Word(spelling, tokenOfWord(spelling))));
    const lexeme = this.take(word.token, end - start);
    lexeme.word = word;
    this.followsWord = word.token !== Token.True && word.token !== Token.False;
    return lexeme;
  }

  private punctuation(code: number, next: number, followsWord: boolean): Lexeme {
    switch (code) {
      case Char.OpenParen:
        return this.open(Token.OpenParen);
      case Char.OpenBracket:
        return this.open(Token.OpenBracket);
      case Char.CloseParen:
        return this.close(Token.CloseParen);
      case Char.CloseBracket:
        return this.close(Token.CloseBracket);
      case Char.OpenBrace:
        return this.boundary(Token.OpenBrace, 1);
      case Char.Semicolon:
        return this.boundary(Token.Semicolon, 1);
      case Char.Colon:
        return this.boundary(Token.Colon, 1);
      case Char.CloseBrace:
        return this.take(Token.CloseBrace, 1);
      case Char.Comma:
        return this.take(Token.Comma, 1);
      case Char.Period:
        return this.take(Token.Period, 1);
      case Char.At:
        return this.take(Token.At, 1);
      case Char.Tilde:
        return this.take(Token.Tilde, 1);
      case Char.Equal:
        return next === Char.Equal ? this.take(Token.EqualEqual, 2) : this.boundary(Token.Assign, 1);
      case Char.Bang:
        return next === Char.Equal ? this.take(Token.BangEqual, 2) : this.take(Token.Bang, 1);
      case Char.Less:
        return this.less(next, followsWord);
      case Char.Greater:
        return this.greater(next);
      case Char.Plus:
        return next === code ? this.take(Token.PlusPlus, 2) : this.operator(Token.Plus, 1);
      case Char.Minus:
        if (next === Char.Greater) return this.take(Token.Arrow, 2);
        return next === code ? this.take(Token.MinusMinus, 2) : this.operator(Token.Minus, 1);
      case Char.And:
        return next === code ? this.logical(Token.AndAnd) : this.operator(Token.And, 1);
      case Char.Bar:
        return next === code ? this.logical(Token.OrOr) : this.operator(Token.Or, 1);
      case Char.Star:
        return this.operator(Token.Star, 1);
      case Char.Slash:
        return this.operator(Token.Slash, 1);
      case Char.Percent:
        return this.operator(Token.Percent, 1);
      case Char.Caret:
        return this.operator(Token.Xor, 1);
      default:
        return this.stray();
    }
  }

  private take(token: Token, length: number): Lexeme {
    return new Lexeme(token, this.position, (this.position += length));
  }

  /** A binary operator, or the compound assignment that starts with it. */
  private operator(token: Token, length: number): Lexeme {
    if (this.text.charCodeAt(this.position + length) !== Char.Equal) return this.take(token, length);
    const assignment = this.boundary(Token.CompoundAssign, length + 1);
    assignment.value = token;
    return assignment;
  }

  private less(next: number, followsWord: boolean): Lexeme {
    if (next === Char.Less) return this.operator(Token.ShiftLeft, 2);
    if (next === Char.Equal) return this.take(Token.LessEqual, 2);
    const less = this.take(Token.Less, 1);
    less.value = this.depth;
    if (followsWord) this.candidates.push(less);
    return less;
  }

  private greater(next: number): Lexeme {
    const { candidates } = this;
    if (candidates.length > 0 && candidates[candidates.length - 1].value === this.depth) {
      (candidates.pop() as Lexeme).token = Token.TemplateStart;
      return this.take(Token.TemplateEnd, 1);
    }
    if (next === Char.Greater) return this.operator(Token.ShiftRight, 2);
    return next === Char.Equal ? this.take(Token.GreaterEqual, 2) : this.take(Token.Greater, 1);
  }

  private open(token: Token): Lexeme {
    this.depth++;
    return this.take(token, 1);
  }

  private close(token: Token): Lexeme {
    this.dropCandidates(this.depth);
    if (this.depth > 0) this.depth--;
    return this.take(token, 1);
  }

  /** `a < b || c > d` holds two comparisons. */
  private logical(token: Token): Lexeme {
    this.dropCandidates(this.depth);
    return this.take(token, 2);
  }

  /** A token that no expression holds. */
  private boundary(token: Token, length: number): Lexeme {
    this.dropCandidates((this.depth = 0));
    return this.take(token, length);
  }

  private dropCandidates(fromDepth: number): void {
    const { candidates } = this;
    while (candidates.length > 0 && candidates[candidates.length - 1].value >= fromDepth) candidates.pop();
  }

  private stray(): Lexeme {
    const code = this.text.codePointAt(this.position) as number;
    const character = String.fromCodePoint(code);
    const name =
      code > Char.Space && code < Char.LastAscii
        ? `'${character}'`
        : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
    return invalid(this.take(Token.Invalid, character.length), `the character ${name} cannot stand here`);
  }
}

/** Where the comment that starts at `start` ends, or -1. Block comments nest. */
function endOfBlockComment(text: string, start: number): number {
  let depth = 0;
  for (let position = start; position + 1 < text.length; position++) {
    const code = text.charCodeAt(position);
    if (code === Char.Slash && text.charCodeAt(position + 1) === Char.Star) depth++;
    else if (code === Char.Star && text.charCodeAt(position + 1) === Char.Slash) depth--;
    else continue;
    position++;
    if (depth === 0) return position + 1;
  }
  return -1;
}
