// Every `@const` built-in function but `bitcast` and the constructors. The rules that also hold beside run-time
// arguments, on bounds, edges, exponents and bit ranges, are checked in builtins/ before a call gets here.
import { Op } from '@shader/ir';
import { f16, scalarOf, type ScalarType, type Type } from '@shader/types';
import { applyByComponent, negate, spread } from './arithmetic.js';
import {
  countOneBits,
  extractBits,
  firstLeadingBit,
  firstTrailingBit,
  insertBits,
  reverseBits,
} from './bit-functions.js';
import { roundToType } from './conversions.js';
import { applyRounded, exponentOf, fractionOf, ldexp, mix, roundedFunctions, smoothstep } from './float-functions.js';
import {
  add,
  cross,
  determinant,
  dot,
  length,
  type Matrix,
  multiply,
  normalize,
  reflect,
  refract,
  subtract,
  transpose,
  type Vector,
} from './linear-algebra.js';
import { wrap } from './numbers.js';
import { packFunctions, unpackFunctions } from './packing.js';
import { type Constant, type Scalar } from './value.js';

/** `type` is the scalar of the first argument. Only an abstract integer can be a bigint rather than a number. */
type ComponentFunction = (type: ScalarType, a: number, b: number, c: number, d: number) => Scalar;

const componentFunctions: Readonly<Record<string, ComponentFunction>> = {
  abs: (type, x) => (x < 0 || Object.is(x, -0) ? negate(type, x) : x),
  clamp: (_, x, low, high) => (x < low ? low : x > high ? high : x),
  countLeadingZeros: (_, word) => Math.clz32(word),
  countOneBits: (_, word) => countOneBits(word),
  countTrailingZeros: (_, word) => (word === 0 ? 32 : firstTrailingBit(word)),
  extractBits: (type, word, offset, count) => extractBits(word, offset, count, type.numeric === 'int'),
  firstLeadingBit: (type, word) => wrap(firstLeadingBit(word), type),
  firstTrailingBit: (type, word) => wrap(firstTrailingBit(word), type),
  fma: (type, a, b, c) => add(type, multiply(type, a, b), c),
  insertBits: (type, word, bits, offset, count) => wrap(insertBits(word, bits, offset, count), type),
  ldexp: (type, x, exponent) => ldexp(type, x, Number(exponent)),
  max: (_, a, b) => (a < b ? b : a),
  min: (_, a, b) => (b < a ? b : a),
  mix,
  quantizeToF16: (_, x) => roundToType(x, f16),
  reverseBits: (type, word) => wrap(reverseBits(word), type),
  select: (_, ifFalse, ifTrue, condition) => (condition ? ifTrue : ifFalse),
  sign: (_, x) => (x > 0 ? 1 : x < 0 ? -1 : 0),
  smoothstep,
};

type WholeFunction = (type: ScalarType, a: Constant, b: Constant, c: Constant) => Constant;

const wholeFunctions: Readonly<Record<string, WholeFunction>> = {
  all: (_, value) => (typeof value === 'object' ? Number(!value.includes(0)) : value),
  any: (_, value) => (typeof value === 'object' ? Number(value.includes(1)) : value),
  cross: (type, a, b) => cross(type, a as Vector, b as Vector),
  determinant: (type, matrix) => determinant(type, matrix as Matrix),
  distance: (type, a, b) => length(type, subtract(type, a as Scalar | Vector, b)),
  dot: (type, a, b) => dot(type, a as Vector, b as Vector),
  faceForward: (type, normal, a, b) =>
    dot(type, a as Vector, b as Vector) < 0 ? normal : applyByComponent(Op.Multiply, type, normal, -1),
  frexp: (_, value) => [mapFloats(value, fractionOf), mapFloats(value, exponentOf)],
  length: (type, value) => length(type, value as Scalar | Vector),
  modf: (_, value) => [mapFloats(value, (x) => x - Math.trunc(x)), mapFloats(value, Math.trunc)],
  normalize: (type, vector) => normalize(type, vector as Vector),
  reflect: (type, incident, normal) => reflect(type, incident as Vector, normal as Vector),
  refract: (type, incident, normal, ratio) => refract(type, incident as Vector, normal as Vector, ratio as Scalar),
  transpose: (_, matrix) => transpose(matrix as Matrix),
};

/** The arguments have the types of the chosen overload. `frexp` and `modf` give the members of their structs. */
export function evaluateBuiltin(
  name: string,
  types: readonly Type[],
  args: readonly Constant[],
  resultType: Type,
): Constant {
  if (name in packFunctions) return packFunctions[name](args[0] as readonly number[]);
  if (name in unpackFunctions) return unpackFunctions[name](args[0] as number, args[1] as number);
  const type = scalarOf(types[0]);
  if (name in wholeFunctions) return wholeFunctions[name](type, args[0], args[1], args[2]);
  if (resultType.kind === 'scalar') return applyToComponent(name, type, args, 0);
  return Array.from({ length: resultType.count }, (_, index) => applyToComponent(name, type, args, index));
}

function applyToComponent(name: string, type: ScalarType, args: readonly Constant[], index: number): Scalar {
  const [a, b, c, d] = args.map((arg) => spread(arg, index) as number);
  return name in roundedFunctions ? applyRounded(name, type, a, b) : componentFunctions[name](type, a, b, c, d);
}

function mapFloats(value: Constant, map: (x: number) => number): Constant {
  return typeof value === 'object' ? value.map((x) => map(x as number)) : map(value as number);
}
