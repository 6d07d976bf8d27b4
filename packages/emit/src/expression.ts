import { Precedence } from './enums.js';

/** A piece of target text, with what its users need to know of its shape. */
export class Expression {
  /** The operator or function at the top, where a user may want to take the expression apart. */
  operator = '';
  left: Expression | undefined = undefined;
  right: Expression | undefined = undefined;
  /** For a vector's constructor, the text between its brackets. */
  components: string | undefined = undefined;

  /** A simple expression is a literal, a name, or a path from a name. It costs nothing to repeat. */
  constructor(
    readonly text: string,
    readonly precedence: Precedence,
    readonly isSimple: boolean,
  ) {}

  /** The text, in brackets if it binds more loosely than `precedence`. */
  within(precedence: Precedence): string {
    return this.precedence >= precedence ? this.text : `(${this.text})`;
  }
}

export function name(text: string): Expression {
  return new Expression(text, Precedence.Postfix, true);
}

export function literal(text: string): Expression {
  return new Expression(text, text[0] === '-' ? Precedence.Unary : Precedence.Postfix, true);
}

/** A call, or anything else that ends in its own closing bracket. */
export function closed(text: string): Expression {
  return new Expression(text, Precedence.Postfix, false);
}

export function joinTexts(parts: readonly Expression[]): string {
  let text = parts.length > 0 ? parts[0].text : '';
  for (let index = 1; index < parts.length; index++) text += `, ${parts[index].text}`;
  return text;
}

export function call(callee: string, ...args: Expression[]): Expression {
  return closed(`${callee}(${joinTexts(args)})`);
}

/**
 * A vector's constructor. The constructors among its parts are spread, so that none stands inside another, and
 * neighbouring components of one vector are joined.
 */
export function vector(type: string, parts: readonly Expression[]): Expression {
  let components = parts[0].components ?? parts[0].text;
  for (let index = 1; index < parts.length; index++) {
    const { left, operator, text } = parts[index];
    const previous = parts[index - 1];
    const continues =
      operator[0] === '.' && previous.operator[0] === '.' && left?.isSimple && left.text === previous.left?.text;
    components += continues ? operator.slice(1) : `, ${parts[index].components ?? text}`;
  }
  const expression = closed(`${type}(${components})`);
  expression.components = components;
  return expression;
}

/** Longer parts of a matrix, array or struct each get a line. */
const maxPartsLength = 100;

/** The parts of a matrix, array or struct between their brackets. */
export function bracketed(open: string, parts: readonly Expression[], close: string): string {
  const text = joinTexts(parts);
  if (text.length <= maxPartsLength) return open + text + close;
  const lines = parts.map((part) => `\n    ${part.text.replaceAll('\n', '\n    ')}`);
  return `${open.trimEnd()}${lines.join(',')}\n${close.trimStart()}`;
}

export function list(parts: readonly Expression[]): Expression {
  return new Expression(bracketed('{ ', parts, ' }'), Precedence.List, false);
}

export function member(base: Expression, field: string): Expression {
  return new Expression(`${base.within(Precedence.Postfix)}.${field}`, Precedence.Postfix, base.isSimple);
}

/** By the components, as digits from 1 to 4 in base 5. */
const swizzleSuffixes: (string | undefined)[] = /* @__PURE__ */ new Array(5 ** 4);

export function swizzle(base: Expression, components: readonly number[]): Expression {
  let key = 0;
  for (let index = 0; index < components.length; index++) key = key * 5 + components[index] + 1;
  const suffix = (swizzleSuffixes[key] ??= spellSwizzle(components));
  const expression = new Expression(base.within(Precedence.Postfix) + suffix, Precedence.Postfix, base.isSimple);
  expression.operator = suffix;
  expression.left = base;
  return expression;
}

function spellSwizzle(components: readonly number[]): string {
  return `.${components.map((component) => 'xyzw'[component]).join('')}`;
}

export function subscript(base: Expression, index: Expression): Expression {
  return new Expression(
    `${base.within(Precedence.Postfix)}[${index.text}]`,
    Precedence.Postfix,
    base.isSimple && index.isSimple,
  );
}

/** The operand of a prefix is never another prefix, so two minus signs cannot touch. */
export function unary(operator: string, operand: Expression, isSimple = false): Expression {
  const expression = new Expression(operator + operand.within(Precedence.Postfix), Precedence.Unary, isSimple);
  expression.operator = operator;
  expression.right = operand;
  return expression;
}

export function not(condition: Expression): Expression {
  if (condition.operator === '!') return condition.right as Expression;
  const { operator, left, right, isSimple } = condition;
  if (isSimple && (condition.text === 'true' || condition.text === 'false'))
    return literal(String(condition.text === 'false'));
  // Only these two are each other's opposites for NaN too.
  if (left && right && (operator === '==' || operator === '!='))
    return binary(left, operator === '==' ? '!=' : '==', right);
  return unary('!', condition);
}

export type BinaryOperator =
  '*' | '/' | '%' | '+' | '-' | '<<' | '>>' | '&' | '|' | '^' | '<' | '<=' | '>' | '>=' | '==' | '!=' | '&&' | '||';

function precedenceOf(operator: BinaryOperator): Precedence {
  switch (operator) {
    case '*':
    case '/':
    case '%':
      return Precedence.Multiplicative;
    case '+':
    case '-':
      return Precedence.Additive;
    case '&&':
    case '||':
      return Precedence.Logical;
    case '<<':
    case '>>':
    case '&':
    case '|':
    case '^':
      return Precedence.Bitwise;
    default:
      return Precedence.Comparison;
  }
}

/** Brackets go wherever WGSL demands them. C-like languages need fewer, but their readers are glad of them. */
export function binary(left: Expression, operator: BinaryOperator, right: Expression): Expression {
  const precedence = precedenceOf(operator);
  let needed: Precedence = precedence + 1;
  if (precedence === Precedence.Bitwise) needed = Precedence.Unary;
  else if (precedence === Precedence.Logical) needed = Precedence.Comparison;
  const isArithmetic = precedence >= Precedence.Additive;
  const chains = isArithmetic
    ? left.precedence === precedence
    : left.operator === operator && operator[0] !== '<' && operator[0] !== '>' && precedence !== Precedence.Comparison;
  const expression = new Expression(
    `${chains ? left.text : left.within(needed)} ${operator} ${right.within(needed)}`,
    precedence,
    false,
  );
  expression.operator = operator;
  expression.left = left;
  expression.right = right;
  return expression;
}

export function conditional(condition: Expression, ifTrue: Expression, ifFalse: Expression): Expression {
  const text = `${condition.within(Precedence.Comparison)} ? ${ifTrue.within(Precedence.Comparison)} : `;
  return new Expression(text + ifFalse.within(Precedence.Comparison), Precedence.Conditional, false);
}

/** `count` components in a row, from `first` on. */
export function componentRange(base: Expression, first: number, count: number): Expression {
  return swizzle(base, [0, 1, 2, 3].slice(first, first + count));
}
