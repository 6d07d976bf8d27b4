// The ranges and precisions of scalar types. Floats round to the nearest, which is one of the ways that WGSL allows.
import type { ScalarType } from '@shader/types';
import { typeName } from '../resolve/types.js';
import { EvaluationError, type Scalar } from './value.js';

export function largestFloat({ bits }: ScalarType): number {
  return bits === 16 ? 65504 : bits === 32 ? 3.4028234663852886e38 : Number.MAX_VALUE;
}

export function nearestFloat(value: number, { bits }: ScalarType): number {
  return bits === 16 ? Math.f16round(value) : bits === 32 ? Math.fround(value) : value;
}

/**
 * Rounds the result of an operation, or gives undefined if it is not finite. Just past the largest float, WGSL allows
 * either that float or an error. We choose as Tint does, which computes f16 in f32 and then checks the range.
 */
export function roundResult(value: number, type: ScalarType): number | undefined {
  const computed = type.bits === 64 ? value : Math.fround(value);
  return Math.abs(computed) <= largestFloat(type) ? nearestFloat(computed, type) : undefined;
}

/** The i32 or u32 with the same low 32 bits. */
export function wrap(value: number, type: ScalarType): number {
  return type.numeric === 'int' ? value | 0 : value >>> 0;
}

/** An abstract integer in its one form, or undefined if it needs more than 64 bits. */
export function abstractInteger(value: bigint): Scalar | undefined {
  const near = Number(value);
  if (Number.isSafeInteger(near)) return near;
  return BigInt.asIntN(64, value) === value ? value : undefined;
}

/** A scalar as messages show it. A float has as few digits as tell it from its neighbours. */
export function show(value: Scalar, type: ScalarType): string {
  if (typeof value === 'bigint' || type.numeric !== 'float' || Number.isSafeInteger(value)) return String(value);
  for (let digits = 1; digits < 17; digits++) {
    const short = Number(value.toPrecision(digits));
    if (nearestFloat(short, type) === value) return String(short);
  }
  return String(value);
}

export function unrepresentable(expression: string, type: ScalarType): never {
  throw new EvaluationError(`${expression} cannot be represented as ${typeName(type)}`);
}
