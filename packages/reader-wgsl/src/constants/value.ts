import { partOf, type Type } from '@shader/types';

/**
 * A scalar constant. A boolean is 0 or 1. An abstract integer is a bigint only if it is not a safe integer, so that
 * the common ones cost no allocation.
 */
export type Scalar = number | bigint;

/** A scalar, or the parts of a composite. An array or struct with no parts is all zeros, however large it is. */
export type Constant = Scalar | readonly Constant[];

/** What a constant expression cannot be evaluated for, such as an overflow. */
export class EvaluationError extends Error {}

export function zeroOf(type: Type): Constant {
  if (type.kind === 'scalar') return 0;
  return type.kind === 'vector' || type.kind === 'matrix'
    ? new Array<Constant>(type.count).fill(zeroOf(type.element))
    : [];
}

export function partAt(type: Type, whole: Constant, index: number): Constant {
  const parts = whole as readonly Constant[];
  return parts.length > 0 ? parts[index] : zeroOf(partOf(type, index) as Type);
}

/** Whether a test holds for any component of a scalar or vector. */
export function someComponent(constant: Constant, test: (component: Scalar) => boolean): boolean {
  return typeof constant === 'object' ? constant.some((component) => test(component as Scalar)) : test(constant);
}
