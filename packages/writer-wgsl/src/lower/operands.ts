// WGSL evaluates what it can before the shader runs, and what would then overflow, divide by zero or index out of range
// is an error, even in code that never runs. Such an operand is passed through a `let`.
import { call, closed, type Expression, Precedence } from '@shader/emit';
import { type Instruction, isConstant, numberOf, Op } from '@shader/ir';
import { type NumericKind, scalarOrVector, scalarType } from '@shader/types';
import type { Writer } from '../writer.js';

export type Lowering = (writer: Writer, instruction: Instruction) => Expression | undefined;

/** Whether a value's text may be a constant or override expression. */
export function isEarly(writer: Writer, value: Instruction): boolean {
  return writer.isEarly[value.id] ?? value.op <= Op.Override;
}

/** An operand for a list of arguments, where `a < b, c > d` would read as a template list. */
export function operand(writer: Writer, value: Instruction): Expression {
  const expression = writer.emitter.value(value);
  const mayOpenList = expression.precedence <= Precedence.Comparison && expression.text.includes(' < ');
  return mayOpenList ? closed(`(${expression.text})`) : expression;
}

export function operands(writer: Writer, values: readonly Instruction[]): Expression[] {
  const expressions = new Array<Expression>(values.length);
  for (let index = 0; index < values.length; index++) expressions[index] = operand(writer, values[index]);
  return expressions;
}

/** An operand that WGSL does not evaluate early. Outside a function there is no such thing. */
export function late(writer: Writer, value: Instruction): Expression {
  const expression = operand(writer, value);
  return writer.hasStatements && isEarly(writer, value) ? writer.let(expression) : expression;
}

/** An operand that WGSL evaluates early only if it is a constant whose components all pass a test. */
export function lateUnless(writer: Writer, value: Instruction, isSafe: (component: number) => boolean): Expression {
  return allComponents(value, isSafe) ? writer.emitter.value(value) : late(writer, value);
}

export function allComponents(value: Instruction, test: (component: number) => boolean): boolean {
  if (value.op === Op.Constant) return test(numberOf(value));
  return isConstant(value) && value.args.every((part) => allComponents(part, test));
}

/** An integer operand as the given kind of integer. */
export function asInteger(
  writer: Writer,
  value: Instruction,
  numeric: NumericKind,
  expression = writer.emitter.value(value),
): Expression {
  const { type } = value;
  if (type.numeric === numeric) return expression;
  // Without a suffix, a literal takes either kind.
  if (value.op === Op.Constant && value.data < 2 ** 31 && /^\d/.test(expression.text))
    return closed(String(value.data));
  const isAbstract = value.op === Op.Constant && expression.text[0] === '-';
  return call(
    writer.types.name(scalarOrVector(scalarType(numeric, 32), type.count)),
    isAbstract ? call('i32', expression) : expression,
  );
}

/** The first operand, named if WGSL would otherwise evaluate the whole operation early. */
export function firstOperand(writer: Writer, args: readonly Instruction[]): Expression {
  return areEarly(writer, args) ? late(writer, args[0]) : writer.emitter.value(args[0]);
}

export function callOperands(writer: Writer, args: readonly Instruction[]): Expression[] {
  const expressions = operands(writer, args);
  if (areEarly(writer, args)) expressions[0] = late(writer, args[0]);
  return expressions;
}

export function areEarly(writer: Writer, args: readonly Instruction[]): boolean {
  for (const arg of args) if (!isEarly(writer, arg)) return false;
  return true;
}
