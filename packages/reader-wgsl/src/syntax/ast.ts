// The syntax tree. Expressions are one class and statements another, so that code which walks them sees one shape.
import type { Meaning } from '../resolve/meaning.js';
import type { Span } from '../source.js';
import type { Token } from './tokens.js';

/** One spelling, wherever it stands. */
export class Word {
  /** What the parser's current scope, and the module, declare under it. */
  local: Declaration | undefined = undefined;
  global: Declaration | undefined = undefined;
  /** What it means where nothing declares it, once that has been looked up. */
  predeclared: Meaning | undefined = undefined;
  /** What it selects as a swizzle, once it has been used as one. */
  components: readonly number[] | undefined = undefined;

  /** The references of the last declaration to name it. */
  listedIn: readonly Expression[] | undefined = undefined;

  /** `hash` and `next` are for the lexer's table. */
  constructor(
    readonly text: string,
    readonly token: Token,
    readonly hash: number,
    public next: Word | undefined,
  ) {}
}

export enum ExpressionKind {
  /** `value` and `suffix`. */
  Integer,
  Float,
  Boolean,
  /** `word`, `local` and `templateArgs`. */
  Name,
  /** As a name, and `args`. */
  Call,
  /** `operator` and `left`, and for a binary one `right`. */
  Unary,
  Binary,
  /** `left[right]` */
  Index,
  /** `left.word` */
  Member,
}

export const noExpressions: readonly Expression[] = [];

export class Expression implements Span {
  operator = 0 as Token;
  left: Expression | undefined = undefined;
  right: Expression | undefined = undefined;
  word: Word | undefined = undefined;
  /** The declaration of a name, if it is inside a function. */
  local: Declaration | undefined = undefined;
  templateArgs = noExpressions;
  args = noExpressions;
  value: number | bigint = 0;
  /** The character code of a literal's suffix, or 0. */
  suffix = 0;

  constructor(
    public kind: ExpressionKind,
    public start: number,
    public end: number,
  ) {}
}

export interface AttributeWord extends Span {
  readonly text: string;
}

export interface Attribute extends Span {
  readonly name: string;
  readonly args: readonly Expression[];
  /** For the attributes that take context-dependent names, not expressions. */
  readonly words: readonly AttributeWord[];
}

export const noAttributes: readonly Attribute[] = [];

export type DeclarationKind =
  'const' | 'override' | 'let' | 'var' | 'parameter' | 'member' | 'alias' | 'struct' | 'function' | 'assertion';

/** Its span is that of its name. */
export class Declaration implements Span {
  attributes = noAttributes;
  /** A variable's address space and access mode. */
  templateArgs = noExpressions;
  /** For a function, its return type. */
  type: Expression | undefined = undefined;
  initializer: Expression | undefined = undefined;
  /** A struct's members, or a function's parameters. */
  parts: Declaration[] | undefined = undefined;
  returnAttributes = noAttributes;
  body: Statement | undefined = undefined;
  /** For a declaration of the module, the first use of each name in it that no function's scope declares. */
  references: Expression[] | undefined = undefined;

  /** For one inside a function: how deep its scope is, and the declaration that it hides. */
  scopeDepth = 0;
  hidden: Declaration | undefined = undefined;

  /** Set once it is resolved. It stays unset after an error. */
  meaning: Meaning | undefined = undefined;
  visit: 'new' | 'open' | 'done' = 'new';
  /** For a variable or function of the module, the last function that was seen to name it. */
  lastUser: Declaration | undefined = undefined;

  constructor(
    readonly kind: DeclarationKind,
    readonly word: Word,
    readonly start: number,
    readonly end: number,
  ) {}
}

export enum StatementKind {
  /** `statements` */
  Block,
  /** `declaration`, which may be an assertion. */
  Declare,
  /** `target operator value`. `_ = value` has no target, and `target++` no value. */
  Assign,
  /** `value` */
  Call,
  /** `if value body else other` */
  If,
  /** `switch value { statements }`, each a `Case`. `body` holds only the attributes of the braces. */
  Switch,
  /** `case selectors body` */
  Case,
  /** `loop body`, with `other` as its continuing block. */
  Loop,
  /** `for (initializer; value; other) body`, and `while value body`. */
  For,
  Break,
  /** `break if value` */
  BreakIf,
  Continue,
  /** `return value` */
  Return,
  Discard,
}

const noStatements: readonly Statement[] = [];

/** Its span is that of its first token. */
export class Statement implements Span {
  attributes = noAttributes;
  operator = 0 as Token;
  target: Expression | undefined = undefined;
  value: Expression | undefined = undefined;
  declaration: Declaration | undefined = undefined;
  initializer: Statement | undefined = undefined;
  body: Statement | undefined = undefined;
  other: Statement | undefined = undefined;
  statements = noStatements;
  selectors = noExpressions;
  /** How many times a case lists `default`. */
  defaults = 0;

  constructor(
    readonly kind: StatementKind,
    readonly start: number,
    readonly end: number,
  ) {}
}

export interface SyntaxTree {
  /** `enable`, `requires` and `diagnostic`, each with its words. */
  readonly directives: Attribute[];
  readonly declarations: Declaration[];
}
