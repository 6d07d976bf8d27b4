import { keywords } from '@shader/wgsl';
import type { Span } from '../source.js';
import type { Word } from './ast.js';

// prettier-ignore
export enum Token {
  End, Invalid, Integer, Float, Identifier,
  /** A word that WGSL keeps for later, or one that starts with two underscores. */
  Reserved,

  Alias, Break, Case, Const, ConstAssert, Continue, Continuing, Default, Diagnostic, Discard, Else, Enable, False, Fn,
  For, If, Let, Loop, Override, Requires, Return, Struct, Switch, True, Var, While, Underscore,

  Arrow, At, Colon, Comma, Period, Semicolon, OpenParen, CloseParen, OpenBracket, CloseBracket, OpenBrace, CloseBrace,
  TemplateStart, TemplateEnd, Assign, CompoundAssign, PlusPlus, MinusMinus, Bang, Tilde,

  // The binary operators, in groups that the parser tests as ranges.
  Star, Slash, Percent,
  Plus, Minus,
  ShiftLeft, ShiftRight,
  Less, LessEqual, Greater, GreaterEqual, EqualEqual, BangEqual,
  And, Or, Xor,
  AndAnd, OrOr,
}

/** The spellings of the tokens from `Underscore` on. */
const symbols = '_ -> @ : , . ; ( ) [ ] { } < > = op= ++ -- ! ~ * / % + - << >> < <= > >= == != & | ^ && ||';

/** The spellings of the tokens from `Alias` on. */
function spellings(): string[] {
  return `${keywords} ${symbols}`.split(' ');
}

export function spellingOf(token: Token): string {
  return spellings()[token - Token.Alias];
}

/** One token of the source. */
export class Lexeme implements Span {
  token = Token.End;
  start = 0;
  end = 0;
  /** Set for an identifier, a keyword or a reserved word. */
  word: Word | undefined = undefined;
  /** A number's value, or the operator of a compound assignment. */
  value: number | bigint = 0;
  /** The character code of a number's suffix, or 0. */
  suffix = 0;
  /** What is wrong with an invalid token. */
  problem = '';
}
