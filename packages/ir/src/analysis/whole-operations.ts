// What the operations that take a vector or matrix as a whole give for known numbers. Each operand and result is a
// flat list: a scalar is one number, and a matrix its columns in turn.
import { f16, type Type } from '@shader/types';
import { Op } from '../enums.js';
import { decodeBits, encodeBits } from '../values.js';

type Numbers = readonly number[];
type WholeOperation = (operands: Numbers[], types: Type[]) => Numbers;

function dot(a: Numbers, b: Numbers): number {
  return a.reduce((sum, each, index) => sum + each * b[index], 0);
}

/** `a * x + b * y` */
function combine(a: Numbers, x: number, b: Numbers, y: number): Numbers {
  return a.map((each, index) => each * x + b[index] * y);
}

function split(numbers: Numbers, length: number): Numbers[] {
  return Array.from({ length: numbers.length / length }, (_, part) =>
    numbers.slice(part * length, (part + 1) * length),
  );
}

function transposed(columns: Numbers[]): Numbers[] {
  return columns[0].map((_, row) => columns.map((column) => column[row]));
}

function determinant([first, ...others]: Numbers[]): number {
  if (others.length === 0) return first[0];
  const minor = (row: number): Numbers[] => others.map((column) => column.filter((_, index) => index !== row));
  return first.reduce((sum, each, row) => sum + (row % 2 ? -each : each) * determinant(minor(row)), 0);
}

/** The first operand has as many columns as the second has rows. A vector on the left is one row. */
function product([left, right]: Numbers[], [{ count: inner }]: Type[]): Numbers {
  const rows = transposed(split(left, left.length / inner));
  return split(right, inner).flatMap((column) => rows.map((row) => dot(row, column)));
}

function refract([incident, normal, [eta]]: Numbers[]): Numbers {
  const cosine = dot(normal, incident);
  const k = 1 - eta * eta * (1 - cosine * cosine);
  return k < 0 ? incident.map(() => 0) : combine(incident, eta, normal, -(eta * cosine + Math.sqrt(k)));
}

function pack(fields: Numbers): Numbers {
  const width = 32 / fields.length;
  return [fields.reduce((word, field, index) => word | ((field & (2 ** width - 1)) << (index * width)), 0) >>> 0];
}

function unpack(word: number, count: number, isSigned: boolean): Numbers {
  const width = 32 / count;
  const raised = Array.from({ length: count }, (_, index) => word << (32 - (index + 1) * width));
  return raised.map((field) => (isSigned ? field >> (32 - width) : field >>> (32 - width)));
}

function packNormalized(values: Numbers, least: number, scale: number): Numbers {
  return pack(values.map((value) => Math.floor(0.5 + scale * Math.min(Math.max(value, least), 1))));
}

export const wholeOperations: Partial<Record<Op, WholeOperation>> = {
  // Integers wrap, and so must not lose their low bits on the way.
  [Op.Dot]: ([a, b], [type]) => [
    type.numeric === 'float' ? dot(a, b) : a.reduce((sum, each, index) => sum + Math.imul(each, b[index]), 0),
  ],
  [Op.Length]: ([a]) => [Math.hypot(...a)],
  [Op.Distance]: ([a, b]) => [Math.hypot(...combine(a, 1, b, -1))],
  [Op.Normalize]: ([a]) => a.map((each) => each / Math.hypot(...a)),
  [Op.Cross]: ([a, b]) =>
    a.map((_, axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]),
  [Op.FaceForward]: ([normal, a, b]) => (dot(a, b) < 0 ? normal : normal.map((each) => -each)),
  [Op.Reflect]: ([incident, normal]) => combine(incident, 1, normal, -2 * dot(normal, incident)),
  [Op.Refract]: refract,
  [Op.Scale]: ([a, [factor]]) => a.map((each) => each * factor),
  [Op.MatrixMultiply]: product,
  [Op.Transpose]: ([a], [{ count }]) => transposed(split(a, a.length / count)).flat(),
  [Op.Determinant]: ([a], [{ count }]) => [determinant(split(a, count))],
  [Op.Pack4x8Snorm]: ([a]) => packNormalized(a, -1, 127),
  [Op.Pack4x8Unorm]: ([a]) => packNormalized(a, 0, 255),
  [Op.Pack2x16Snorm]: ([a]) => packNormalized(a, -1, 32767),
  [Op.Pack2x16Unorm]: ([a]) => packNormalized(a, 0, 65535),
  [Op.Pack2x16Float]: ([a]) => pack(a.map((each) => encodeBits(f16, each) as number)),
  [Op.Unpack4x8Snorm]: ([[word]]) => unpack(word, 4, true).map((field) => Math.max(field / 127, -1)),
  [Op.Unpack4x8Unorm]: ([[word]]) => unpack(word, 4, false).map((field) => field / 255),
  [Op.Unpack2x16Snorm]: ([[word]]) => unpack(word, 2, true).map((field) => Math.max(field / 32767, -1)),
  [Op.Unpack2x16Unorm]: ([[word]]) => unpack(word, 2, false).map((field) => field / 65535),
  [Op.Unpack2x16Float]: ([[word]]) => unpack(word, 2, false).map((bits) => decodeBits(f16, bits) as number),
};
