// What the operations that work by component give for known numbers. Undefined stands for no defined result.
import { f16, type Type } from '@shader/types';
import { Op } from '../enums.js';
import { decodeBits, encodeBits } from '../values.js';

type IntegerOperation = (operands: bigint[], type: Type) => bigint | boolean | undefined;

const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** The highest digit comes first. */
function digitsOf(value: bigint, { bits }: Type): string {
  return BigInt.asUintN(bits, value).toString(2).padStart(bits, '0');
}

function positionOf(digitIndex: number, { bits }: Type): bigint {
  return digitIndex < 0 ? -1n : BigInt(bits - 1 - digitIndex);
}

function isBitRange(offset: bigint, count: bigint, { bits }: Type): boolean {
  return offset >= 0 && count >= 0 && offset + count <= bits;
}

/** Booleans count as 0 and 1. The caller wraps the result. */
export const integerOperations: Partial<Record<Op, IntegerOperation>> = {
  [Op.Negate]: ([a]) => -a,
  [Op.Add]: ([a, b]) => a + b,
  [Op.Subtract]: ([a, b]) => a - b,
  [Op.Multiply]: ([a, b]) => a * b,
  [Op.Divide]: ([a, b]) => (b ? a / b : undefined),
  [Op.Remainder]: ([a, b]) => (b ? a % b : undefined),
  [Op.Modulo]: ([a, b]) => (b ? ((a % b) + b) % b : undefined),
  [Op.Not]: ([a]) => !a,
  [Op.And]: ([a, b]) => a & b,
  [Op.Or]: ([a, b]) => a | b,
  [Op.Equal]: ([a, b]) => a === b,
  [Op.NotEqual]: ([a, b]) => a !== b,
  [Op.Less]: ([a, b]) => a < b,
  [Op.LessEqual]: ([a, b]) => a <= b,
  [Op.Greater]: ([a, b]) => a > b,
  [Op.GreaterEqual]: ([a, b]) => a >= b,
  [Op.BitNot]: ([a]) => ~a,
  [Op.BitAnd]: ([a, b]) => a & b,
  [Op.BitOr]: ([a, b]) => a | b,
  [Op.BitXor]: ([a, b]) => a ^ b,
  [Op.ShiftLeft]: ([a, b]) => (b >= 0 && b < 64 ? a << b : undefined),
  [Op.ShiftRight]: ([a, b]) => (b >= 0 && b < 64 ? a >> b : undefined),
  [Op.Abs]: ([a]) => max(a, -a),
  [Op.Sign]: ([a]) => max(-1n, min(a, 1n)),
  [Op.Min]: ([a, b]) => min(a, b),
  [Op.Max]: ([a, b]) => max(a, b),
  [Op.Clamp]: ([a, low, high]) => min(max(a, low), high),
  [Op.CountOneBits]: ([a], type) => BigInt(digitsOf(a, type).replaceAll('0', '').length),
  [Op.ReverseBits]: ([a], type) => BigInt(`0b${[...digitsOf(a, type)].reverse().join('')}`),
  [Op.FirstLeadingBit]: ([a], type) => positionOf(digitsOf(a, type).indexOf(a < 0 ? '0' : '1'), type),
  [Op.FirstTrailingBit]: ([a], type) => positionOf(digitsOf(a, type).lastIndexOf('1'), type),
  [Op.ExtractBits]: ([a, offset, count], type) => {
    if (!isBitRange(offset, count, type)) return undefined;
    return (type.numeric === 'int' ? BigInt.asIntN : BigInt.asUintN)(Number(count), a >> offset);
  },
  [Op.InsertBits]: ([a, field, offset, count], type) => {
    if (!isBitRange(offset, count, type)) return undefined;
    const mask = ((1n << count) - 1n) << offset;
    return (a & ~mask) | ((field << offset) & mask);
  },
};

function roundToEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

/** The power of two that leaves a fraction from 0.5 up to 1. */
function exponentOf(value: number): number {
  if (value === 0) return 0;
  const estimate = Math.round(Math.log2(Math.abs(value)));
  return Math.abs(value) < 2 ** estimate ? estimate : estimate + 1;
}

/** The caller rounds the result to its type. */
export const floatOperations: Partial<Record<Op, (...operands: number[]) => number | boolean>> = {
  [Op.Negate]: (a) => -a,
  [Op.Add]: (a, b) => a + b,
  [Op.Subtract]: (a, b) => a - b,
  [Op.Multiply]: (a, b) => a * b,
  [Op.Divide]: (a, b) => a / b,
  [Op.Remainder]: (a, b) => a % b,
  [Op.Equal]: (a, b) => a === b,
  [Op.NotEqual]: (a, b) => a !== b,
  [Op.Less]: (a, b) => a < b,
  [Op.LessEqual]: (a, b) => a <= b,
  [Op.Greater]: (a, b) => a > b,
  [Op.GreaterEqual]: (a, b) => a >= b,
  [Op.Abs]: Math.abs,
  [Op.Sign]: Math.sign,
  [Op.Min]: Math.min,
  [Op.Max]: Math.max,
  [Op.Clamp]: (a, low, high) => Math.min(Math.max(a, low), high),
  [Op.NumberClamp]: (a, low, high) => (a > low ? Math.min(a, high) : low),
  [Op.Floor]: Math.floor,
  [Op.Ceil]: Math.ceil,
  [Op.Round]: roundToEven,
  [Op.Trunc]: Math.trunc,
  [Op.Fract]: (a) => a - Math.floor(a),
  [Op.ModfFraction]: (a) => a % 1,
  [Op.FrexpFraction]: (a) => a / 2 ** exponentOf(a),
  [Op.FrexpExponent]: exponentOf,
  [Op.Ldexp]: (a, exponent) => a * 2 ** exponent,
  [Op.Radians]: (a) => (a * Math.PI) / 180,
  [Op.Degrees]: (a) => (a * 180) / Math.PI,
  [Op.Sin]: Math.sin,
  [Op.Cos]: Math.cos,
  [Op.Tan]: Math.tan,
  [Op.Asin]: Math.asin,
  [Op.Acos]: Math.acos,
  [Op.Atan]: Math.atan,
  [Op.Sinh]: Math.sinh,
  [Op.Cosh]: Math.cosh,
  [Op.Tanh]: Math.tanh,
  [Op.Asinh]: Math.asinh,
  [Op.Acosh]: Math.acosh,
  [Op.Atanh]: Math.atanh,
  [Op.Exp]: Math.exp,
  [Op.Log]: Math.log,
  [Op.Exp2]: (a) => 2 ** a,
  [Op.Log2]: Math.log2,
  [Op.Sqrt]: Math.sqrt,
  [Op.InverseSqrt]: (a) => 1 / Math.sqrt(a),
  [Op.QuantizeToF16]: (a) => decodeBits(f16, encodeBits(f16, a)) as number,
  [Op.Atan2]: Math.atan2,
  [Op.Pow]: Math.pow,
  [Op.Step]: (edge, a) => Number(edge <= a),
  [Op.Mix]: (a, b, share) => a * (1 - share) + b * share,
  [Op.SmoothStep]: (edge0, edge1, a) => {
    const t = Math.min(Math.max((a - edge0) / (edge1 - edge0), 0), 1);
    return t * t * (3 - 2 * t);
  },
  [Op.Fma]: (a, b, c) => a * b + c,
};
