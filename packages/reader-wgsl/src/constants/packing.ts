// The built-in functions that hold two or four numbers in one u32.
import { f16, i32, u32, vectorType } from '@shader/types';
import { pack, unpack } from './bit-functions.js';
import { bitcastConstant, roundToType } from './conversions.js';
import { dot } from './linear-algebra.js';
import type { Constant } from './value.js';

type Numbers = readonly number[];

export const packFunctions: Readonly<Record<string, (vector: Numbers) => Constant>> = {
  pack2x16float: (vector) =>
    bitcastConstant(
      vector.map((x) => roundToType(x, f16)),
      vectorType(f16, 2),
      u32,
    ),
  pack2x16snorm: (vector) => packNormalized(vector, -1, 32767),
  pack2x16unorm: (vector) => packNormalized(vector, 0, 65535),
  pack4x8snorm: (vector) => packNormalized(vector, -1, 127),
  pack4x8unorm: (vector) => packNormalized(vector, 0, 255),
  pack4xI8: pack,
  pack4xI8Clamp: (vector) => pack(clampEach(vector, -128, 127)),
  pack4xU8: pack,
  pack4xU8Clamp: (vector) => pack(clampEach(vector, 0, 255)),
};

export const unpackFunctions: Readonly<Record<string, (word: number, other: number) => Constant>> = {
  dot4I8Packed: (a, b) => dot(i32, unpack(a, 4, true), unpack(b, 4, true)),
  dot4U8Packed: (a, b) => dot(u32, unpack(a, 4, false), unpack(b, 4, false)),
  unpack2x16float: (word) => bitcastConstant(word, u32, vectorType(f16, 2)),
  unpack2x16snorm: (word) => normalized(unpack(word, 2, true), 32767),
  unpack2x16unorm: (word) => normalized(unpack(word, 2, false), 65535),
  unpack4x8snorm: (word) => normalized(unpack(word, 4, true), 127),
  unpack4x8unorm: (word) => normalized(unpack(word, 4, false), 255),
  unpack4xI8: (word) => unpack(word, 4, true),
  unpack4xU8: (word) => unpack(word, 4, false),
};

function clampEach(vector: Numbers, low: number, high: number): number[] {
  return vector.map((x) => Math.min(Math.max(x, low), high));
}

function packNormalized(vector: Numbers, low: number, one: number): number {
  return pack(clampEach(vector, low, 1).map((x) => Math.floor(Math.fround(0.5 + Math.fround(one * x)))));
}

function normalized(fields: Numbers, one: number): number[] {
  return fields.map((field) => Math.max(Math.fround(field / one), -1));
}
