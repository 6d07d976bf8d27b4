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

/** The spellings of the tokens from `Alias` on. */
const spellings = `alias break case const const_assert continue continuing default diagnostic discard else enable false fn
for if let loop override requires return struct switch true var while _
-> @ : , . ; ( ) [ ] { } < > = op= ++ -- ! ~ * / % + - << >> < <= > >= == != & | ^ && ||`;

const reservedWords = `NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become cast
catch class co_await co_return co_yield coherent column_major common compile compile_fragment concept const_cast
consteval constexpr constinit crate debugger decltype delete demote demote_to_helper do dynamic_cast enum explicit
export extends extern external fallthrough filter final finally friend from fxgroup get goto groupshared highp impl
implements import inline instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut
mutable namespace new nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of
operator package packoffset partition pass patch pixelfragment precise precision premerge priv protected pub public
readonly ref regardless register reinterpret_cast require resource restrict self set shared sizeof smooth snorm static
static_assert static_cast std subroutine super target template this thread_local throw trait try type typedef typeid
typename typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl where with writeonly yield`;

let keywords: Map<string, Token> | undefined;

export function spellingOf(token: Token): string {
  return spellings.split(/\s/)[token - Token.Alias];
}

export function tokenOfWord(text: string): Token {
  keywords ??= new Map([
    ...reservedWords.split(/\s/).map((word): [string, Token] => [word, Token.Reserved]),
    ...spellings.split(/\s/).map((word, index): [string, Token] => [word, Token.Alias + index]),
  ]);
  return keywords.get(text) ?? (text.startsWith('__') ? Token.Reserved : Token.Identifier);
}

/** One token of the source. */
export class Lexeme implements Span {
  /** Set for an identifier, a keyword or a reserved word. */
  word: Word | undefined = undefined;
  /** A number's value, or the operator of a compound assignment. */
  value: number | bigint = 0;
  /** The character code of a number's suffix, or 0. */
  suffix = 0;
  /** What is wrong with an invalid token. */
  problem = '';
  /** Set where the lexer has had to look ahead. */
  next: Lexeme | undefined = undefined;

  constructor(
    public token: Token,
    public start: number,
    public end: number,
  ) {}
}
