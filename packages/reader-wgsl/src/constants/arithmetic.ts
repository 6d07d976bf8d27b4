// One operator on two scalars. Concrete integers wrap; abstract ones and floats must stay in range.
import { Op } from '@shader/ir';
import { f32, type ScalarType } from '@shader/types';
import { abstractInt, typeName } from '../resolve/types.js';
import { abstractInteger, nearestFloat, roundResult, show, unrepresentable, wrap } from './numbers.js';
import { type Constant, EvaluationError, type Scalar } from './value.js';

const symbols: Partial<Record<Op, string>> = {
  [Op.Add]: '+',
  [Op.Subtract]: '-',
  [Op.Multiply]: '*',
  [Op.Divide]: '/',
  [Op.Remainder]: '%',
  [Op.ShiftLeft]: '<<',
};

/** `type` is the left operand's. */
export function applyOperator(op: Op, type: ScalarType, a: Scalar, b: Scalar): Scalar {
  if (op >= Op.And && op <= Op.GreaterEqual) return holds(op, a, b) ? 1 : 0;
  const result =
    type.numeric === 'float'
      ? roundResult(applyToFloats(op, type, a as number, b as number), type)
      : applyToIntegers(op, type, a, b);
  return result ?? unrepresentable(`${show(a, type)} ${symbols[op]} ${show(b, type)}`, type);
}

/** The most negative integer of a type is its own negation. */
export function negate(type: ScalarType, value: Scalar): Scalar {
  if (typeof value === 'bigint') return abstractInteger(-value) ?? value;
  if (type.numeric === 'float') return -value;
  return type === abstractInt ? 0 - value : wrap(-value, type);
}

function holds(op: Op, a: Scalar, b: Scalar): boolean {
  switch (op) {
    case Op.And:
      return a !== 0 && b !== 0;
    case Op.Or:
      return a !== 0 || b !== 0;
    case Op.Equal:
      return a === b;
    case Op.NotEqual:
      return a !== b;
    case Op.Less:
      return a < b;
    case Op.LessEqual:
      return a <= b;
    case Op.Greater:
      return a > b;
    default:
      return a >= b;
  }
}

function applyToFloats(op: Op, type: ScalarType, a: number, b: number): number {
  switch (op) {
    case Op.Add:
      return a + b;
    case Op.Subtract:
      return a - b;
    case Op.Multiply:
      return a * b;
    case Op.Divide:
      return a / b;
    default: {
      // WGSL's formula, not the exact remainder. Tint works it out in f32 for f16, where the quotient cannot overflow.
      const precision = type.bits === 16 ? f32 : type;
      return a - nearestFloat(b * Math.trunc(nearestFloat(a / b, precision)), precision);
    }
  }
}

/** Gives undefined for an overflow that is an error. */
function applyToIntegers(op: Op, type: ScalarType, a: Scalar, b: Scalar): Scalar | undefined {
  if (op === Op.Divide || op === Op.Remainder) {
    if (b === 0) throw new EvaluationError(`integer division by zero in ${a} ${symbols[op]} 0`);
    if (b === -1 && a !== 0 && negate(type, a) === a) return undefined;
  }
  if (type !== abstractInt) return applyToWords(op, type, a as number, b as number);
  if (op <= Op.Multiply && typeof a === 'number' && typeof b === 'number') {
    // A result that is a safe integer is exact. Adding zero turns -0 into 0.
    const result = applyToFloats(op, type, a, b) + 0;
    if (Number.isSafeInteger(result)) return result;
  }
  return abstractInteger(applyToBigints(op, BigInt(a), BigInt(b)));
}

function applyToWords(op: Op, type: ScalarType, a: number, b: number): number | undefined {
  switch (op) {
    case Op.Add:
      return wrap(a + b, type);
    case Op.Subtract:
      return wrap(a - b, type);
    case Op.Multiply:
      return wrap(Math.imul(a, b), type);
    case Op.Divide:
      return wrap(a / b, type);
    case Op.Remainder:
      return wrap(a % b, type);
    case Op.BitAnd:
      return wrap(a & b, type);
    case Op.BitOr:
      return wrap(a | b, type);
    case Op.BitXor:
      return wrap(a ^ b, type);
    default:
      return shiftWord(op, type, a, b);
  }
}

function shiftWord(op: Op, type: ScalarType, value: number, count: number): number | undefined {
  if (count >= 32) throw new EvaluationError(`shift count ${count} must be less than the 32 bits of ${typeName(type)}`);
  if (op === Op.ShiftRight) return type.numeric === 'int' ? value >> count : value >>> count;
  const shifted = wrap(value << count, type);
  return shifted === value * 2 ** count ? shifted : undefined;
}

function applyToBigints(op: Op, a: bigint, b: bigint): bigint {
  switch (op) {
    case Op.Add:
      return a + b;
    case Op.Subtract:
      return a - b;
    case Op.Multiply:
      return a * b;
    case Op.Divide:
      return a / b;
    case Op.Remainder:
      return a % b;
    case Op.BitAnd:
      return a & b;
    case Op.BitOr:
      return a | b;
    case Op.BitXor:
      return a ^ b;
    case Op.ShiftLeft:
      // 64 places overflow whatever more would.
      return a << (b < 64n ? b : 64n);
    default:
      return a >> b;
  }
}

/** An operator by component. A scalar beside a vector or matrix goes with each component. */
export function applyByComponent(op: Op, type: ScalarType, left: Constant, right: Constant): Constant {
  if (typeof left !== 'object' && typeof right !== 'object') return applyOperator(op, type, left, right);
  const { length } = (typeof left === 'object' ? left : right) as readonly Constant[];
  const parts: Constant[] = [];
  for (let index = 0; index < length; index++)
    parts.push(applyByComponent(op, type, spread(left, index), spread(right, index)));
  return parts;
}

/** A part of a vector or matrix, or the scalar that stands for each of its parts. */
export function spread(constant: Constant, index: number): Constant {
  return typeof constant === 'object' ? constant[index] : constant;
}
