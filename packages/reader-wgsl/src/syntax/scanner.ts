// Cuts the source into tokens. It gives every word as an identifier, and knows nothing of template lists.
import { Char, isAsciiWordStart, isBlank, isDigit } from './characters.js';
import { invalid, scanNumber } from './numbers.js';
import { Lexeme, Token } from './tokens.js';

const unicodeWord = /[_\p{XID_Start}]\p{XID_Continue}*/uy;
const restOfLine = /[^\n\v\f\r\u0085\u2028\u2029]*/y;

/** The bits of a word's hash. The upper ones are the well-mixed ones, and this many need no allocation. */
export const hashBits = 30;

/** Turns a lexeme into the one that follows it. A word's `value` is its hash under `seed`. */
export function scan(text: string, lexeme: Lexeme, seed: number): void {
  let start = lexeme.end;
  let code: number = Char.Null;
  while (start < text.length) {
    code = text.charCodeAt(start);
    if (code > Char.Slash && code <= Char.LastAscii) break;
    if (isBlank(code)) start++;
    else {
      const end = code === Char.Slash ? endOfComment(text, start) : start;
      if (end === start) break;
      if (end < 0) return scanUnclosedComment(text, lexeme, start);
      start = end;
    }
  }
  lexeme.start = start;
  if (start >= text.length) return take(lexeme, Token.End, 0);
  if (isAsciiWordStart(code) || code > Char.LastAscii) return scanWord(text, lexeme, seed);
  const next = codeAt(text, start + 1);
  if (isDigit(code) || (code === Char.Period && isDigit(next))) scanNumber(text, lexeme);
  else scanPunctuation(text, lexeme, code, next);
}

/** V8 gives up its fast code for a read past the end. */
function codeAt(text: string, position: number): number {
  return position < text.length ? text.charCodeAt(position) : Char.Null;
}

function take(lexeme: Lexeme, token: Token, length: number): void {
  lexeme.token = token;
  lexeme.end = lexeme.start + length;
}

function scanWord(text: string, lexeme: Lexeme, seed: number): void {
  let end = lexeme.start;
  let hash = seed;
  let code = text.charCodeAt(end);
  for (; isAsciiWordStart(code) || isDigit(code); code = codeAt(text, ++end)) hash = mix(hash, code);
  if (code > Char.LastAscii) {
    unicodeWord.lastIndex = lexeme.start;
    if (!unicodeWord.test(text)) return scanStray(text, lexeme);
    for (; end < unicodeWord.lastIndex; end++) hash = mix(hash, text.charCodeAt(end));
  }
  lexeme.token = Token.Identifier;
  lexeme.end = end;
  lexeme.value = hash >>> (32 - hashBits);
}

export function hashOf(word: string, seed: number): number {
  const lexeme = new Lexeme();
  scanWord(word, lexeme, seed);
  return lexeme.value as number;
}

function mix(hash: number, code: number): number {
  return Math.imul(((hash << 5) | (hash >>> 27)) ^ code, 0x9e37_79b1);
}

function scanPunctuation(text: string, lexeme: Lexeme, code: number, next: number): void {
  switch (code) {
    case Char.OpenParen:
      return take(lexeme, Token.OpenParen, 1);
    case Char.CloseParen:
      return take(lexeme, Token.CloseParen, 1);
    case Char.OpenBracket:
      return take(lexeme, Token.OpenBracket, 1);
    case Char.CloseBracket:
      return take(lexeme, Token.CloseBracket, 1);
    case Char.OpenBrace:
      return take(lexeme, Token.OpenBrace, 1);
    case Char.CloseBrace:
      return take(lexeme, Token.CloseBrace, 1);
    case Char.Semicolon:
      return take(lexeme, Token.Semicolon, 1);
    case Char.Colon:
      return take(lexeme, Token.Colon, 1);
    case Char.Comma:
      return take(lexeme, Token.Comma, 1);
    case Char.Period:
      return take(lexeme, Token.Period, 1);
    case Char.At:
      return take(lexeme, Token.At, 1);
    case Char.Tilde:
      return take(lexeme, Token.Tilde, 1);
    case Char.Equal:
      return next === Char.Equal ? take(lexeme, Token.EqualEqual, 2) : take(lexeme, Token.Assign, 1);
    case Char.Bang:
      return next === Char.Equal ? take(lexeme, Token.BangEqual, 2) : take(lexeme, Token.Bang, 1);
    case Char.Less:
      if (next === code) return takeOperator(text, lexeme, Token.ShiftLeft, 2);
      return next === Char.Equal ? take(lexeme, Token.LessEqual, 2) : take(lexeme, Token.Less, 1);
    case Char.Greater:
      if (next === code) return takeOperator(text, lexeme, Token.ShiftRight, 2);
      return next === Char.Equal ? take(lexeme, Token.GreaterEqual, 2) : take(lexeme, Token.Greater, 1);
    case Char.Plus:
      return next === code ? take(lexeme, Token.PlusPlus, 2) : takeOperator(text, lexeme, Token.Plus, 1);
    case Char.Minus:
      if (next === Char.Greater) return take(lexeme, Token.Arrow, 2);
      return next === code ? take(lexeme, Token.MinusMinus, 2) : takeOperator(text, lexeme, Token.Minus, 1);
    case Char.And:
      return next === code ? take(lexeme, Token.AndAnd, 2) : takeOperator(text, lexeme, Token.And, 1);
    case Char.Bar:
      return next === code ? take(lexeme, Token.OrOr, 2) : takeOperator(text, lexeme, Token.Or, 1);
    case Char.Star:
      return takeOperator(text, lexeme, Token.Star, 1);
    case Char.Slash:
      return takeOperator(text, lexeme, Token.Slash, 1);
    case Char.Percent:
      return takeOperator(text, lexeme, Token.Percent, 1);
    case Char.Caret:
      return takeOperator(text, lexeme, Token.Xor, 1);
    default:
      return scanStray(text, lexeme);
  }
}

/** A binary operator, or the compound assignment that starts with it. */
function takeOperator(text: string, lexeme: Lexeme, token: Token, length: number): void {
  if (codeAt(text, lexeme.start + length) !== Char.Equal) return take(lexeme, token, length);
  take(lexeme, Token.CompoundAssign, length + 1);
  lexeme.value = token;
}

function scanStray(text: string, lexeme: Lexeme): void {
  const code = text.codePointAt(lexeme.start) as number;
  const character = String.fromCodePoint(code);
  const name =
    code > Char.Space && code < Char.LastAscii
      ? `'${character}'`
      : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  lexeme.end = lexeme.start + character.length;
  invalid(lexeme, `the character ${name} cannot stand here`);
}

function scanUnclosedComment(text: string, lexeme: Lexeme, start: number): void {
  lexeme.start = start;
  lexeme.end = text.length;
  invalid(lexeme, 'this comment has no end');
}

/** Where the comment at a slash ends: at `start` if there is none, and at -1 if it has no end. */
function endOfComment(text: string, start: number): number {
  const next = codeAt(text, start + 1);
  if (next !== Char.Slash) return next === Char.Star ? endOfBlockComment(text, start) : start;
  restOfLine.lastIndex = start;
  restOfLine.test(text);
  return restOfLine.lastIndex;
}

/** Block comments nest. */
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
