// Functions of whole vectors and matrices. Each follows the formula that WGSL gives for it, one rounded operation at a
// time, so an overflow on the way is an error as it is in a browser.
import { Op } from '@shader/ir';
import type { ScalarType } from '@shader/types';
import { applyByComponent, applyOperator } from './arithmetic.js';
import { nearestFloat } from './numbers.js';
import { type Constant, EvaluationError, type Scalar } from './value.js';

export type Vector = readonly Scalar[];
/** Columns. */
export type Matrix = readonly Vector[];

export function add<Shape extends Constant>(type: ScalarType, a: Shape, b: Constant): Shape {
  return applyByComponent(Op.Add, type, a, b) as Shape;
}

export function subtract<Shape extends Constant>(type: ScalarType, a: Shape, b: Constant): Shape {
  return applyByComponent(Op.Subtract, type, a, b) as Shape;
}

export function multiply<Shape extends Constant>(type: ScalarType, a: Shape, b: Constant): Shape {
  return applyByComponent(Op.Multiply, type, a, b) as Shape;
}

export function divide<Shape extends Constant>(type: ScalarType, a: Shape, b: Constant): Shape {
  return applyByComponent(Op.Divide, type, a, b) as Shape;
}

export function dot(type: ScalarType, a: Vector, b: Vector): Scalar {
  let sum = multiply(type, a[0], b[0]);
  for (let index = 1; index < a.length; index++) sum = add(type, sum, multiply(type, a[index], b[index]));
  return sum;
}

export function cross(type: ScalarType, a: Vector, b: Vector): Vector {
  const term = (i: number, j: number): Scalar => subtract(type, multiply(type, a[i], b[j]), multiply(type, a[j], b[i]));
  return [term(1, 2), term(2, 0), term(0, 1)];
}

export function length(type: ScalarType, value: Scalar | Vector): number {
  return typeof value === 'object' ? squareRoot(type, dot(type, value, value)) : Math.abs(value as number);
}

export function normalize(type: ScalarType, vector: Vector): Vector {
  const size = length(type, vector);
  if (size === 0) throw new EvaluationError('a vector of length 0 cannot be normalized');
  return divide(type, vector, size);
}

export function reflect(type: ScalarType, incident: Vector, normal: Vector): Vector {
  return subtract(type, incident, multiply(type, normal, multiply(type, dot(type, normal, incident), 2)));
}

export function refract(type: ScalarType, incident: Vector, normal: Vector, ratio: Scalar): Vector {
  const cosine = dot(type, normal, incident);
  const sineSquared = subtract<Scalar>(type, 1, multiply(type, cosine, cosine));
  const k = subtract<Scalar>(type, 1, multiply(type, multiply(type, ratio, ratio), sineSquared));
  if (k < 0) return incident.map(() => 0);
  const bend = add(type, multiply(type, ratio, cosine), squareRoot(type, k));
  return subtract(type, multiply(type, incident, ratio), multiply(type, normal, bend));
}

export function transpose(matrix: Matrix): Matrix {
  return matrix[0].map((_, row) => matrix.map((column) => column[row]));
}

/** Expands along the first row. */
export function determinant(type: ScalarType, matrix: Matrix): Scalar {
  if (matrix.length === 1) return matrix[0][0];
  const terms = matrix.map((column) => column[0]);
  return terms.reduce<Scalar>((sum, factor, index) => {
    const minor = matrix.filter((_, other) => other !== index).map((column) => column.slice(1));
    const term = multiply(type, factor, determinant(type, minor));
    return applyOperator(index % 2 === 0 ? Op.Add : Op.Subtract, type, sum, term);
  }, 0);
}

/** The dot product of a vector with each of several others. */
export function dotEach(type: ScalarType, vector: Vector, others: Matrix): Vector {
  return others.map((other) => dot(type, vector, other));
}

function squareRoot(type: ScalarType, value: Scalar): number {
  return nearestFloat(Math.sqrt(value as number), type);
}
