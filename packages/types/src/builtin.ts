// Types without parameters of the author's choosing. All modules share them, so none pays to make them.
import {
  type MatrixType,
  type NumericKind,
  type NumericType,
  type SamplerType,
  type ScalarType,
  type Type,
  TypeRecord,
  type VectorType,
  type VoidType,
} from './type.js';

/** The shared types, by id. Each scalar is followed by its three vectors, and a float then by its nine matrices. */
const table: Type[] = [];
export const builtinTypes: readonly Type[] = table;

function add(kind: Type['kind'], element?: Type, count = 0): TypeRecord {
  const record = new TypeRecord(table.length, kind, element, count);
  table.push(record.as());
  return record;
}

function addFamily(numeric: NumericKind, bits: number): ScalarType {
  const addNumeric = (kind: NumericType['kind'], element: Type | undefined, count: number): Type => {
    const record = add(kind, element, count);
    record.numeric = numeric;
    record.bits = bits;
    record.isData = true;
    return record.as();
  };
  const scalar = addNumeric('scalar', undefined, 1);
  const vectors = [2, 3, 4].map((count) => addNumeric('vector', scalar, count));
  if (numeric === 'float')
    for (const column of vectors) for (const count of [2, 3, 4]) addNumeric('matrix', column, count);
  return scalar as ScalarType;
}

function addSampler(comparison: boolean): SamplerType {
  const record = add('sampler');
  record.comparison = comparison;
  return record.as();
}

export const voidType: VoidType = add('void').as();
export const bool = addFamily('bool', 32);
export const i32 = addFamily('int', 32);
export const u32 = addFamily('uint', 32);
export const f32 = addFamily('float', 32);
export const i16 = addFamily('int', 16);
export const u16 = addFamily('uint', 16);
export const f16 = addFamily('float', 16);
export const i64 = addFamily('int', 64);
export const u64 = addFamily('uint', 64);
export const f64 = addFamily('float', 64);
export const sampler = addSampler(false);
export const comparisonSampler = addSampler(true);

/** The scalar of a kind and a width of 16, 32 or 64 bits. */
export function scalarType(numeric: NumericKind, bits: number): ScalarType {
  switch (numeric) {
    case 'float':
      return bits === 32 ? f32 : bits === 16 ? f16 : f64;
    case 'int':
      return bits === 32 ? i32 : bits === 16 ? i16 : i64;
    case 'uint':
      return bits === 32 ? u32 : bits === 16 ? u16 : u64;
    case 'bool':
      return bool;
  }
}

/** The vector of 2 to 4 components. */
export function vectorType(element: ScalarType, count: number): VectorType {
  return table[element.id + count - 1] as VectorType;
}

/** The vector of `count` components, or the scalar itself if `count` is 1. */
export function scalarOrVector(element: ScalarType, count: number): ScalarType | VectorType {
  return table[element.id + count - 1] as ScalarType | VectorType;
}

/** The matrix of 2 to 4 columns and rows of a float. */
export function matrixType(element: ScalarType, columns: number, rows: number): MatrixType {
  return table[element.id + 4 + (rows - 2) * 3 + columns - 2] as MatrixType;
}

/** The component type of a scalar, vector or matrix. */
export function scalarOf(type: Type): ScalarType {
  if (type.kind === 'vector') return type.element;
  return type.kind === 'matrix' ? type.element.element : (type as ScalarType);
}

/** The scalar or vector with the shape and width of `type`, read as another kind. */
export function withNumeric(type: Type, numeric: NumericKind): ScalarType | VectorType {
  return scalarOrVector(scalarType(numeric, type.bits), type.count);
}
