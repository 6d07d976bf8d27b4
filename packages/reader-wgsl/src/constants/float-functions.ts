// Built-in functions of floats, one component at a time.
import type { ScalarType } from '@shader/types';
import { add, divide, multiply, subtract } from './linear-algebra.js';
import { roundResult, show, unrepresentable } from './numbers.js';
import { EvaluationError } from './value.js';

/** These are worked out in double precision and rounded once. Outside its domain, each gives NaN or an infinity. */
export const roundedFunctions: Readonly<Record<string, (x: number, y: number) => number>> = {
  acos: Math.acos,
  acosh: Math.acosh,
  asin: Math.asin,
  asinh: Math.asinh,
  atan: Math.atan,
  atan2: Math.atan2,
  atanh: Math.atanh,
  ceil: Math.ceil,
  cos: Math.cos,
  cosh: Math.cosh,
  degrees: (x) => x * (180 / Math.PI),
  exp: Math.exp,
  exp2: (x) => 2 ** x,
  floor: Math.floor,
  fract: (x) => x - Math.floor(x),
  inverseSqrt: (x) => 1 / Math.sqrt(x),
  log: Math.log,
  log2: Math.log2,
  // The domain is that of exp2(y * log2(x)).
  pow: (x, y) => (x < 0 || (x === 0 && y <= 0) ? NaN : x ** y),
  radians: (x) => x * (Math.PI / 180),
  round: roundToEven,
  saturate: (x) => Math.min(Math.max(x, 0), 1),
  sin: Math.sin,
  sinh: Math.sinh,
  sqrt: Math.sqrt,
  step: (edge, x) => (edge <= x ? 1 : 0),
  tan: Math.tan,
  tanh: Math.tanh,
  trunc: Math.trunc,
};

/** What an argument must be, for the functions that can fail only by being given something else. */
const domains: Readonly<Record<string, string>> = {
  acos: 'from -1 to 1',
  acosh: 'at least 1',
  asin: 'from -1 to 1',
  atanh: 'between -1 and 1',
  inverseSqrt: 'greater than 0',
  log: 'greater than 0',
  log2: 'greater than 0',
  sqrt: 'at least 0',
};

export function applyRounded(name: string, type: ScalarType, x: number, y: number | undefined): number {
  const exact = roundedFunctions[name](x, y as number);
  const result = roundResult(exact, type);
  if (result !== undefined) return result;
  if (name in domains)
    throw new EvaluationError(`the argument of ${name} must be ${domains[name]}, but is ${show(x, type)}`);
  const call = `${name}(${show(x, type)}${y === undefined ? '' : `, ${show(y, type)}`})`;
  if (Number.isNaN(exact)) throw new EvaluationError(`${call} is undefined`);
  return unrepresentable(call, type);
}

function roundToEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

export function mix(type: ScalarType, a: number, b: number, weight: number): number {
  return add(type, multiply(type, a, subtract(type, 1, weight)), multiply(type, b, weight));
}

export function smoothstep(type: ScalarType, low: number, high: number, x: number): number {
  const t = Math.min(Math.max(divide(type, subtract(type, x, low), subtract(type, high, low)), 0), 1);
  return multiply(type, multiply(type, t, t), subtract(type, 3, 2 * t));
}

export function ldexp(type: ScalarType, x: number, exponent: number): number {
  return roundResult(scale(x, exponent), type) ?? unrepresentable(`ldexp(${show(x, type)}, ${exponent})`, type);
}

/** The power of two that leaves a fraction of at least a half and less than 1. */
export function exponentOf(x: number): number {
  if (x === 0) return 0;
  const size = Math.abs(x);
  // The logarithm of a number just below a power of two may round up to that power's.
  const guess = Math.round(Math.log2(size));
  return scale(size, -guess) < 1 ? guess : guess + 1;
}

export function fractionOf(x: number): number {
  return scale(x, -exponentOf(x));
}

/** In two steps, because the power of two may be out of range where the result is not. */
function scale(x: number, exponent: number): number {
  const half = Math.trunc(exponent / 2);
  return x * 2 ** half * 2 ** (exponent - half);
}
