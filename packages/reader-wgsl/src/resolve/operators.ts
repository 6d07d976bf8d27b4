// Unary and binary operators.
import { type Instruction, Op } from '@shader/ir';
import {
  bool,
  isInteger,
  isScalarOrVector,
  matrixType,
  scalarOf,
  scalarOrVector,
  type ScalarType,
  type Type,
  u32,
} from '@shader/types';
import { evaluateBinary, evaluateUnary } from '../constants/operators.js';
import { type Constant, someComponent } from '../constants/value.js';
import type { Span } from '../source.js';
import { type Expression, ExpressionKind } from '../syntax/ast.js';
import { spellingOf, Token } from '../syntax/tokens.js';
import { dereference } from './access.js';
import { resolveExpression, resolveValue } from './expressions.js';
import type { Resolver } from './resolver.js';
import { resolveShortCircuit } from './short-circuit.js';
import { commonScalar, converts, typeName } from './types.js';
import { computedValue, Phase, type Value } from './value.js';

export function resolveUnary(resolver: Resolver, expression: Expression): Value {
  const { operator } = expression;
  const inner = expression.left as Expression;
  if (operator === Token.And) return addressOf(resolver, resolveExpression(resolver, inner), expression);
  const operand = resolveValue(resolver, inner);
  const { constant } = operand;
  const type = operand.type as Type;
  if (operator === Token.Star && operand.type.kind === 'ptr') return dereference(operand);
  const op =
    unaryOp(operator, type) ??
    resolver.fail(expression, `'${spellingOf(operator)}' does not apply to '${typeName(type)}'`);
  if (constant !== undefined) return resolver.evaluate(expression, type, () => evaluateUnary(op, type, constant));
  const args = [operand.instruction as Instruction];
  const result = wraps(op, type) ? resolver.addDefined(expression, op, args) : resolver.add(expression, op, args);
  return computedValue(result, operand.phase);
}

/** Whether an operation wraps around where other languages leave overflow undefined. */
function wraps(op: Op, type: Type): boolean {
  return type.numeric === 'int' && op >= Op.Negate && op <= Op.Multiply;
}

function unaryOp(operator: Token, type: Type): Op | undefined {
  if (!isScalarOrVector(type)) return undefined;
  if (operator === Token.Minus) return type.numeric === 'int' || type.numeric === 'float' ? Op.Negate : undefined;
  if (operator === Token.Bang) return type.numeric === 'bool' ? Op.Not : undefined;
  return operator === Token.Tilde && isInteger(type) ? Op.BitNot : undefined;
}

function addressOf(resolver: Resolver, operand: Value, span: Span): Value {
  const { view } = operand;
  if (!view)
    return resolver.fail(
      span,
      `a value of type '${typeName(operand.type)}' has no address: only a variable and its parts do`,
    );
  if (view.isComponent) resolver.fail(span, "a vector's component has no address");
  return computedValue(
    resolver.pointerTo(operand, span),
    Phase.Runtime,
    resolver.types.pointer(view.space, operand.type, view.access),
  );
}

/** A chain such as a long sum leans to the left, and is walked without recursion. */
export function resolveBinary(resolver: Resolver, expression: Expression): Value {
  const { pendingOperators } = resolver;
  const outer = pendingOperators.length;
  let first = expression;
  for (; first.kind === ExpressionKind.Binary; first = first.left as Expression) pendingOperators.push(first);
  let value = resolveValue(resolver, first);
  while (pendingOperators.length > outer) {
    const next = pendingOperators.pop() as Expression;
    if (next.operator >= Token.AndAnd) value = resolveShortCircuit(resolver, next, value);
    else value = applyBinary(resolver, next.operator, value, resolveValue(resolver, next.right as Expression), next);
  }
  return value;
}

/** Applies an operator that evaluates both of its operands, which are loaded. */
export function applyBinary(resolver: Resolver, operator: Token, left: Value, right: Value, span: Span): Value {
  const isShift = operator === Token.ShiftLeft || operator === Token.ShiftRight;
  const isNumeric = left.type.numeric !== undefined && right.type.numeric !== undefined;
  const result = isNumeric && (isShift ? applyShift : applyToCommonType)(resolver, operator, left, right, span);
  return result || mismatch(resolver, operator, left, right, span);
}

export function mismatch(resolver: Resolver, operator: Token, left: Value, right: Value, span: Span): never {
  return resolver.fail(
    span,
    `'${spellingOf(operator)}' does not apply to '${typeName(left.type)}' and '${typeName(right.type)}'`,
  );
}

function applyShift(resolver: Resolver, operator: Token, left: Value, right: Value, span: Span): Value | undefined {
  const countType = scalarOrVector(u32, left.type.count);
  if (!isInteger(left.type as Type) || !converts(right.type, countType)) return undefined;
  const count = resolver.convert(right, countType, span);
  const shifted = count.constant === undefined ? resolver.concretize(left, span) : left;
  const op = operator === Token.ShiftLeft ? Op.ShiftLeft : Op.ShiftRight;
  if (shifted.constant !== undefined && count.constant !== undefined)
    return fold(resolver, op, shifted, count, shifted.type as Type, span);
  checkConstantOperand(resolver, count, isTooLong, span, 'a shift count must be less than 32');
  const shift = resolver.addDefined(span, op, [resolver.instructionOf(shifted), resolver.instructionOf(count)]);
  return computedValue(shift, Math.max(left.phase, right.phase));
}

const isTooLong = (count: number | bigint): boolean => count >= 32;
const isZero = (divisor: number | bigint): boolean => divisor === 0;

/** Some constants are errors whatever the other operand is. */
function checkConstantOperand(
  resolver: Resolver,
  { constant }: Value,
  isWrong: typeof isZero,
  span: Span,
  message: string,
): void {
  if (constant !== undefined && resolver.skippedDepth === 0 && someComponent(constant, isWrong))
    resolver.fail(span, message);
}

function fold(resolver: Resolver, op: Op, left: Value, right: Value, type: Type, span: Span): Value {
  return resolver.evaluate(span, type, () =>
    evaluateBinary(op, left.type as Type, left.constant as Constant, right.type as Type, right.constant as Constant),
  );
}

function applyToCommonType(
  resolver: Resolver,
  operator: Token,
  left: Value,
  right: Value,
  span: Span,
): Value | undefined {
  const scalar = commonScalar(scalarOf(left.type as Type), scalarOf(right.type as Type));
  if (!scalar) return undefined;
  const a = resolver.types.withScalar(left.type as Type, scalar);
  const b = resolver.types.withScalar(right.type as Type, scalar);
  const isProduct =
    operator === Token.Star && a.count > 1 && b.count > 1 && (a.kind === 'matrix' || b.kind === 'matrix');
  const op = isProduct ? Op.MatrixMultiply : binaryOp(operator, scalar);
  const type = op && resultType(op, a, b, scalar);
  if (!type) return undefined;
  left = resolver.convert(left, a, span);
  right = resolver.convert(right, b, span);
  if (left.constant !== undefined && right.constant !== undefined) return fold(resolver, op, left, right, type, span);
  if (isIntegerDivision(op, scalar))
    checkConstantOperand(resolver, right, isZero, span, 'an integer is divided by zero');
  return computedValue(
    emitBinary(resolver, op, resolver.instructionOf(left), resolver.instructionOf(right), span),
    Math.max(left.phase, right.phase),
  );
}

function isIntegerDivision(op: Op, type: Type): boolean {
  return (op === Op.Divide || op === Op.Remainder) && type.numeric !== 'float';
}

/** The operation that an operator stands for on a scalar type, if any. */
function binaryOp(operator: Token, scalar: ScalarType): Op | undefined {
  if (operator === Token.EqualEqual) return Op.Equal;
  if (operator === Token.BangEqual) return Op.NotEqual;
  if (scalar === bool) return operator === Token.And ? Op.And : operator === Token.Or ? Op.Or : undefined;
  return operator < Token.And || isInteger(scalar) ? numericOps[operator] : undefined;
}

const numericOps: Partial<Record<Token, Op>> = {
  [Token.Star]: Op.Multiply,
  [Token.Slash]: Op.Divide,
  [Token.Percent]: Op.Remainder,
  [Token.Plus]: Op.Add,
  [Token.Minus]: Op.Subtract,
  [Token.Less]: Op.Less,
  [Token.LessEqual]: Op.LessEqual,
  [Token.Greater]: Op.Greater,
  [Token.GreaterEqual]: Op.GreaterEqual,
  [Token.And]: Op.BitAnd,
  [Token.Or]: Op.BitOr,
  [Token.Xor]: Op.BitXor,
};

function resultType(op: Op, a: Type, b: Type, scalar: ScalarType): Type | undefined {
  if (op === Op.MatrixMultiply) {
    if (a.count !== (b.kind === 'matrix' ? b.element.count : b.count)) return undefined;
    if (a.kind !== 'matrix') return scalarOrVector(scalar, b.count);
    return b.kind === 'matrix' ? matrixType(scalar, b.count, a.element.count) : a.element;
  }
  const hasMatrix = a.kind === 'matrix' || b.kind === 'matrix';
  if (a === b) {
    if (hasMatrix) return op === Op.Add || op === Op.Subtract ? a : undefined;
    return op >= Op.Equal && op <= Op.GreaterEqual ? scalarOrVector(bool, a.count) : a;
  }
  const takesScalar = hasMatrix ? op === Op.Multiply : op >= Op.Add && op <= Op.Remainder;
  return !takesScalar ? undefined : a === scalar ? b : b === scalar ? a : undefined;
}

function emitBinary(resolver: Resolver, op: Op, left: Instruction, right: Instruction, span: Span): Instruction {
  const { type } = left;
  if (op !== Op.MatrixMultiply && type !== right.type) {
    const isLeftScalar = type.count === 1;
    if (op === Op.Multiply && type.numeric === 'float')
      return resolver.add(span, Op.Scale, isLeftScalar ? [right, left] : [left, right]);
    if (isLeftScalar) left = resolver.splat(span, right.type, left);
    else right = resolver.splat(span, type, right);
  } else if (op !== Op.MatrixMultiply && type.kind === 'matrix') {
    const { builder } = resolver;
    builder.position = span.start;
    const columns = Array.from({ length: type.count }, (_, index) => {
      const column = builder.u32(index);
      return builder.add(op, [builder.add(Op.Extract, [left, column]), builder.add(Op.Extract, [right, column])]);
    });
    return builder.add(Op.Construct, columns, type);
  }
  return isIntegerDivision(op, type) || wraps(op, type)
    ? resolver.addDefined(span, op, [left, right])
    : resolver.add(span, op, [left, right]);
}
