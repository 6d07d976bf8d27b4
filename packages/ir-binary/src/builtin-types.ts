// Built-in types need no declaration: a number gives a type's family and its shape.
import {
  bool,
  comparisonSampler,
  f16,
  f32,
  f64,
  i16,
  i32,
  i64,
  matrixType,
  type NumericType,
  sampler,
  type SamplerType,
  scalarOf,
  scalarOrVector,
  type ScalarType,
  type Type,
  u16,
  u32,
  u64,
  voidType,
  type VoidType,
} from '@shader/types';
import { newer } from './errors.js';

/** The scalar of each family, by its stored number. New ones go at the end, as they do in `others`. */
export const families: readonly (ScalarType | undefined)[] = [
  undefined,
  f32,
  i32,
  u32,
  bool,
  f16,
  i16,
  u16,
  f64,
  i64,
  u64,
];
/** Family 0. */
const others: readonly Type[] = [voidType, sampler, comparisonSampler];

export function builtinTypeNumber(type: NumericType | VoidType | SamplerType): number {
  if (type.kind === 'void' || type.kind === 'sampler') return others.indexOf(type);
  const first = 16 * families.indexOf(scalarOf(type));
  return type.kind === 'matrix' ? first + 4 * (type.count - 1) + type.element.count - 1 : first + type.count - 1;
}

export function builtinTypeOf(number: number): Type {
  const scalar = families[number >>> 4];
  if (!scalar) return others[number] ?? newer('built-in type', number);
  const columns = ((number >>> 2) & 3) + 1;
  const rows = (number & 3) + 1;
  if (columns === 1) return scalarOrVector(scalar, rows);
  return scalar.numeric === 'float' && rows > 1 ? matrixType(scalar, columns, rows) : newer('built-in type', number);
}
