// Operators, and the intrinsics that need more than a name.
import {
  binary,
  type BinaryOperator,
  call,
  conditional,
  type Expression,
  literal,
  Statement,
  unary,
} from '@shader/emit';
import { Flag, type Instruction, isConstant, isZero, numberOf, Op, operations } from '@shader/ir';
import { isAggregate, isInteger, withNumeric } from '@shader/types';
import type { Writer } from '../writer.js';
import { callHelper, lowerToHelper } from './helpers.js';
import * as math from './math-helpers.js';

/** HLSL widens a scalar beside a vector by itself. */
function unsplat(operand: Expression): Expression {
  return operand.operator === 'splat' ? (operand.right as Expression) : operand;
}

export function lowerBinary(writer: Writer, { args }: Instruction, operator: BinaryOperator): Expression {
  const left = isConstant(args[1]) && isConstant(args[0]) ? writer.exact(args[0]) : writer.operand(args[0]);
  const right = writer.operand(args[1]);
  if (left.operator !== 'splat') return binary(left, operator, unsplat(right));
  const keepsShape = right.operator !== 'splat' && args[1].type.count > 1 && args[0].type.kind === args[1].type.kind;
  return binary(keepsShape ? unsplat(left) : left, operator, right);
}

/**
 * FXC folds a signed result that overflows to the least integer. An unsigned one wraps, but a product of literals is
 * rounded first, unless one of them is in a variable.
 */
export function lowerWrapping(writer: Writer, instruction: Instruction, operator: '+' | '-' | '*'): Expression {
  const { type, args } = instruction;
  if (!writer.isFxc || !isInteger(type)) return lowerBinary(writer, instruction, operator);
  const isRounded = operator === '*' && isLiteral(instruction);
  const isAtRisk = (isRounded || type.numeric === 'int') && writer.folding.mayOverflow(instruction);
  if (!isAtRisk) return lowerBinary(writer, instruction, operator);
  const unsigned = withNumeric(type, 'uint');
  const [left, right] = args.map((arg) => call(writer.types.name(unsigned), writer.exact(arg)));
  // An expression of overrides stands in no function, where a variable could go.
  const isHeld = isRounded && !writer.module.globals.includes(instruction);
  return call(
    writer.types.name(type),
    binary(isHeld ? writer.emitter.temporary(unsigned, left) : left, operator, right),
  );
}

/** Whether a value is spelled with nothing but literals, as far as a short search finds. */
function isLiteral(value: Instruction, depth = 0): boolean {
  const { args } = value;
  return isConstant(value) || (depth < 6 && args.length > 0 && args.every((arg) => isLiteral(arg, depth + 1)));
}

/** FXC folds the negation of a large unsigned literal to 2³¹. */
export function negated(writer: Writer, value: Instruction, operand: Expression): Expression {
  const isAtRisk = writer.isFxc && writer.folding.mayBeOutside(value, 2 ** 31);
  return isAtRisk ? binary(unary('~', operand), '+', literal('1')) : unary('-', operand);
}

export function lowerNegate(writer: Writer, instruction: Instruction): Expression {
  const [value] = instruction.args;
  return value.type.numeric === 'uint'
    ? negated(writer, value, writer.exact(value))
    : lowerUnary(writer, instruction, '-');
}

/** FXC takes `-a < -b` for `a < b` if they are integers. Complements are in the opposite order, and hide the signs. */
export function lowerOrdering(writer: Writer, instruction: Instruction, operator: '<' | '<=' | '>' | '>='): Expression {
  const [a, b] = instruction.args;
  const isAtRisk =
    writer.isFxc && a.type.numeric === 'int' && writer.negations.mayBeModified(b) && writer.negations.mayBeModified(a);
  return isAtRisk
    ? binary(unary('~', writer.exact(b)), operator, unary('~', writer.exact(a)))
    : lowerBinary(writer, instruction, operator);
}

/** In DXC, `&&` and `||` take only scalars, and skip their right side. */
export function lowerLogical(writer: Writer, { type, args }: Instruction, operator: '&&' | '||'): Expression {
  const [left, right] = [writer.emitter.value(args[0]), writer.emitter.unconditional(args[1])];
  if (type.count === 1 || writer.isFxc) return binary(left, operator, right);
  return call(operator === '&&' ? 'and' : 'or', left, right);
}

export function lowerSelect(writer: Writer, { type, args }: Instruction): Expression {
  const { emitter } = writer;
  const condition = emitter.value(args[0]);
  for (const arm of args.slice(1)) emitter.unconditional(arm);
  if (isAggregate(type)) {
    const result = emitter.temporary(type, emitter.initializer(args[2]));
    const ifTrue = emitter.value(args[1]);
    emitter.statements.push(
      Statement.if(
        condition,
        emitter.capture(() => emitter.assign(result, ifTrue)),
      ),
    );
    return result;
  }
  const ifTrue = isConstant(args[1]) && isConstant(args[2]) ? writer.exact(args[1]) : writer.operand(args[1]);
  const ifFalse = writer.operand(args[2]);
  return args[0].type.count === 1 || writer.isFxc
    ? conditional(condition, ifTrue, ifFalse)
    : call('select', condition, ifTrue, ifFalse);
}

export function lowerShift(writer: Writer, { type, args, flags }: Instruction, operator: '<<' | '>>'): Expression {
  let count = writer.emitter.value(args[1]);
  // FXC takes a shift by a constant of 32 or more for a product with zero.
  const mayBeLarge = (): boolean =>
    isConstant(args[1]) ? writer.folding.mayBeOutside(args[1], 32) : writer.folding.mayFold(args[1]);
  if (writer.isFxc && flags & Flag.Defined && mayBeLarge()) count = binary(count, '&', literal('31'));
  const isSameWidth = args[1].type.bits === type.bits;
  return binary(writer.exact(args[0]), operator, isSameWidth ? unsplat(count) : call(writer.types.name(type), count));
}

/** Integer division by zero has no defined result, but both compilers refuse a shader in which they can see one. */
export function divisorOf(writer: Writer, value: Instruction): Expression {
  if (!writer.folding.mayBe(value, 0)) return writer.exact(value);
  writer.emitter.repeatable(value);
  const divisor = writer.exact(value);
  return binary(divisor, '+', call(writer.types.name(value.type), binary(divisor, '==', literal('0'))));
}

export function lowerDivision(writer: Writer, instruction: Instruction): Expression {
  const { op, type, args } = instruction;
  if (!isInteger(type)) {
    if (op === Op.Divide) return lowerBinary(writer, instruction, '/');
    return op === Op.Modulo
      ? lowerToHelper(writer, refuseDoubles(writer, instruction), math.floatModulo)
      : lowerIntrinsic(writer, instruction, 'fmod');
  }
  if (op !== Op.Divide && type.numeric === 'int') {
    const helper = op === Op.Modulo ? math.signedModulo : math.signedRemainder;
    return callHelper(writer, helper, type, [type, type], [writer.exact(args[0]), divisorOf(writer, args[1])]);
  }
  const operator = op === Op.Divide ? '/' : '%';
  return writer.folding.mayBe(args[1], 0)
    ? binary(writer.exact(args[0]), operator, divisorOf(writer, args[1]))
    : lowerBinary(writer, instruction, operator);
}

/** Nearly every intrinsic would round a double to a float without a word. */
export function refuseDoubles(writer: Writer, instruction: Instruction): Instruction {
  const { type } = instruction.args[0];
  if (type.bits === 64 && type.numeric === 'float')
    writer.unsupported(`'${operations[instruction.op].name}' for doubles`);
  return instruction;
}

export function operandsOf(writer: Writer, { args }: Instruction): Expression[] {
  const areConstants = args.every(isConstant);
  return args.map((arg) => (areConstants ? writer.exact(arg) : writer.operand(arg)));
}

export function lowerIntrinsic(writer: Writer, instruction: Instruction, intrinsic: string): Expression {
  return call(intrinsic, ...operandsOf(writer, refuseDoubles(writer, instruction)));
}

export function lowerClamp(writer: Writer, instruction: Instruction): Expression {
  const [value, low, high] = instruction.args;
  const isOne = (part: Instruction): boolean =>
    part.op === Op.Constant ? numberOf(part) === 1 : part.op === Op.Composite && part.args.every(isOne);
  if (value.type.numeric === 'float' && isZero(low) && isOne(high)) return call('saturate', writer.operand(value));
  return call('clamp', ...operandsOf(writer, instruction));
}

export function lowerRound(writer: Writer, instruction: Instruction): Expression {
  return writer.isFxc && writer.folding.mayFold(instruction.args[0])
    ? lowerToHelper(writer, refuseDoubles(writer, instruction), math.roundEven)
    : lowerIntrinsic(writer, instruction, 'round');
}

/** An IR column is an HLSL row, so the factors swap. */
export function lowerProduct(writer: Writer, instruction: Instruction): Expression {
  const [left, right] = operandsOf(writer, writer.isFxc ? refuseDoubles(writer, instruction) : instruction);
  return call('mul', right, left);
}

/** `sign` gives integers whatever it takes. */
export function lowerSign(writer: Writer, { type, args }: Instruction): Expression {
  const sign = call('sign', writer.exact(args[0]));
  return type.numeric === 'int' && type.bits === 32 ? sign : call(writer.types.name(type), sign);
}

/** Bit counts and scans give unsigned integers, and take them too, but for `firstbithigh`. */
export function lowerBitIntrinsic(writer: Writer, { op, type, args }: Instruction, intrinsic: string): Expression {
  if (type.bits !== 32) writer.unsupported(`'${operations[op].name}' for ${type.bits}-bit integers`);
  const value = writer.exact(args[0]);
  if (type.numeric === 'uint') return call(intrinsic, value);
  const operand = op === Op.FirstLeadingBit ? value : call(writer.types.name(withNumeric(type, 'uint')), value);
  return call(writer.types.name(type), call(intrinsic, operand));
}

export function lowerUnary(writer: Writer, { args }: Instruction, operator: string): Expression {
  return unary(operator, isConstant(args[0]) ? writer.exact(args[0]) : writer.operand(args[0]));
}
