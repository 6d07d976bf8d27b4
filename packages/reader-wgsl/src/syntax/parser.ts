import { limits } from '@shader/ir';
import { wgslLimits } from '../limits.js';
import type { Source } from '../source.js';
import { Declaration, type DeclarationKind, type Expression, type Word } from './ast.js';
import { Lexer } from './lexer.js';
import { type Lexeme, spellingOf, Token } from './tokens.js';

/** The place in the tokens, and the scopes that are open there. Names are bound to local declarations as they come. */
export class Parser {
  private readonly lexer: Lexer;
  /** The next token. It is always this one object. */
  readonly current: Lexeme;
  /** Where the last token that was taken ends. */
  lastEnd = 0;
  /** The names that the module declaration being parsed does not declare itself. */
  references: Expression[] = [];
  /** How many expressions and blocks are open. */
  nesting = 0;
  /** How many braces are open. */
  braces = 0;
  scopeDepth = 0;
  private tokensLeft: number = limits.tokens;
  private readonly locals: Declaration[] = [];

  constructor(readonly source: Source) {
    this.lexer = new Lexer(source.text);
    this.current = this.lexer.current;
  }

  advance(): void {
    if (--this.tokensLeft < 0) this.refuseLength();
    this.lastEnd = this.current.end;
    this.lexer.advance();
  }

  private refuseLength(): never {
    return this.source.exceed(this.current, `the source has more than ${limits.tokens} tokens`);
  }

  at(token: Token): boolean {
    return this.current.token === token;
  }

  /** Takes the next token if it is of this kind. */
  match(token: Token): boolean {
    if (this.current.token !== token) return false;
    this.advance();
    return true;
  }

  expect(token: Token): void {
    if (!this.match(token)) this.expected(`'${spellingOf(token)}'`);
  }

  expectName(what: string): Word {
    const { word } = this.current;
    return this.match(Token.Identifier) ? (word as Word) : this.expected(what);
  }

  expected(what: string): never {
    const { current, source } = this;
    if (current.token === Token.Invalid) source.fail(current, current.problem);
    const text = source.text.slice(current.start, current.end);
    if (current.token === Token.Reserved) {
      source.fail(
        current,
        text.startsWith('__') ? 'a name cannot start with two underscores' : `'${text}' is a reserved word`,
      );
    }
    return source.fail(
      current,
      `expected ${what}, found ${current.token === Token.End ? 'the end of the source' : `'${text}'`}`,
    );
  }

  /** After an item of a list, whether another follows. If none does, takes the closing token. */
  hasMore(close: Token): boolean {
    if (this.match(Token.Comma)) return !this.match(close);
    if (!this.match(close)) this.expected(`',' or '${spellingOf(close)}'`);
    return false;
  }

  openBrace(): void {
    this.expect(Token.OpenBrace);
    this.braces++;
  }

  closeBrace(): void {
    this.expect(Token.CloseBrace);
    this.braces--;
  }

  nest(): void {
    if (++this.nesting > wgslLimits.nesting)
      this.source.exceed(this.current, `code is nested more than ${wgslLimits.nesting} deep`);
  }

  /** Takes the name of a new declaration. */
  declaration(kind: DeclarationKind): Declaration {
    const { start, end } = this.current;
    return new Declaration(kind, this.expectName('a name'), start, end);
  }

  /** Brings a declaration into the innermost scope. */
  declare(declaration: Declaration): void {
    const { word } = declaration;
    const rival = this.scopeDepth === 0 ? word.global : word.local;
    if (rival?.scopeDepth === this.scopeDepth) {
      const { source } = this;
      source.report('error', source.positionOf(declaration), `'${word.text}' is declared twice`, [
        source.note('it is first declared here', rival),
      ]);
    }
    if (this.scopeDepth === 0) {
      word.global = declaration;
      return;
    }
    declaration.scopeDepth = this.scopeDepth;
    declaration.hidden = word.local;
    this.locals.push((word.local = declaration));
  }

  /** Opens a scope, and gives what `closeScopes` needs to close it. */
  openScope(): number {
    return this.scopeDepth++;
  }

  closeScopes(depth: number): void {
    const { locals } = this;
    while (locals.length > 0 && locals[locals.length - 1].scopeDepth > depth) {
      const { word, hidden } = locals.pop() as Declaration;
      word.local = hidden;
    }
    this.scopeDepth = depth;
  }

  /** After a syntax error, skips the rest of a statement or declaration that began with so many braces open. */
  skipRest(braces: number): void {
    for (let parentheses = 0; !this.at(Token.End);) {
      if (this.at(Token.CloseBrace) && this.braces === braces && braces > 0) return;
      const { token } = this.current;
      this.advance();
      if (token === Token.OpenParen) parentheses++;
      else if (token === Token.CloseParen) parentheses--;
      else if (token === Token.OpenBrace) this.braces++;
      else if (token === Token.CloseBrace) this.braces = Math.max(this.braces - 1, 0);
      const isEnd = token === Token.CloseBrace ? !this.at(Token.Else) : token === Token.Semicolon && parentheses <= 0;
      if (isEnd && this.braces === braces) return;
    }
  }
}
