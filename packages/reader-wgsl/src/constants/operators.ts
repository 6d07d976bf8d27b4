import { Op } from '@shader/ir';
import { scalarOf, type ScalarType, type Type } from '@shader/types';
import { applyByComponent, applyOperator, negate } from './arithmetic.js';
import { dotEach, type Matrix, transpose, type Vector } from './linear-algebra.js';
import type { Constant, Scalar } from './value.js';

/** Negate, Not or BitNot, of a scalar or vector. */
export function evaluateUnary(op: Op, type: Type, operand: Constant): Constant {
  const scalar = scalarOf(type);
  if (typeof operand !== 'object') return applyUnary(op, scalar, operand);
  return operand.map((component) => applyUnary(op, scalar, component as Scalar));
}

function applyUnary(op: Op, type: ScalarType, value: Scalar): Scalar {
  if (op === Op.Negate) return negate(type, value);
  return op === Op.Not ? 1 - (value as number) : applyOperator(Op.BitXor, type, value, -1);
}

/** The operands share their scalar type, but for the count of a shift. */
export function evaluateBinary(op: Op, leftType: Type, left: Constant, rightType: Type, right: Constant): Constant {
  const scalar = scalarOf(leftType);
  if (op !== Op.MatrixMultiply) return applyByComponent(op, scalar, left, right);
  if (leftType.kind === 'vector') return dotEach(scalar, left as Vector, right as Matrix);
  const rows = transpose(left as Matrix);
  if (rightType.kind === 'vector') return dotEach(scalar, right as Vector, rows);
  return (right as Matrix).map((column) => dotEach(scalar, column, rows));
}
