// Sizes, alignments and strides in bytes. Offsets and strides that a type states are the truth; where it states
// none, the natural layout applies, which WGSL and std430 share.
import type { ArrayType, MatrixLayout, MatrixType, Type } from './type.js';

export const naturalMatrixLayout: MatrixLayout = { matrixStride: 0, rowMajor: false };

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

function vectorAlignment(count: number, bits: number): number {
  return ((count === 3 ? 4 : count) * bits) / 8;
}

export function alignOf(type: Type): number {
  switch (type.kind) {
    case 'scalar':
    case 'vector':
      return vectorAlignment(type.count, type.bits);
    case 'matrix':
    case 'atomic':
      return alignOf(type.element);
    case 'array':
    case 'struct':
      return type.alignment;
    default:
      return 1;
  }
}

/** The size of a type, trailing padding included. A runtime-sized array counts as one element. */
export function sizeOf(type: Type, layout: MatrixLayout = naturalMatrixLayout): number {
  switch (type.kind) {
    case 'scalar':
    case 'vector':
      return (type.count * type.bits) / 8;
    case 'matrix':
      return matrixStrideOf(type, layout) * (layout.rowMajor ? type.element.count : type.count);
    case 'atomic':
      return sizeOf(type.element);
    case 'array':
    case 'struct':
      return type.size;
    default:
      return 0;
  }
}

/** The stride that an array of `element` has by nature. */
export function naturalStride(element: Type): number {
  return roundUp(sizeOf(element), alignOf(element));
}

export function strideOf(array: ArrayType): number {
  return array.stride || naturalStride(array.element);
}

/** Bytes between a matrix's columns, or between its rows if it is row-major. */
export function matrixStrideOf(matrix: MatrixType, layout: MatrixLayout): number {
  return layout.matrixStride || vectorAlignment(layout.rowMajor ? matrix.count : matrix.element.count, matrix.bits);
}
