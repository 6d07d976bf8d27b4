// Pointers into words, and the arithmetic on their offsets.
import {
  alignOf,
  type ArrayType,
  describeType,
  matrixStrideOf,
  type MatrixLayout,
  naturalMatrixLayout,
  partOf,
  scalarOf,
  sizeOf,
  strideOf,
  type Type,
  u32,
  withoutArrays,
} from '@shader/types';
import type { Builder } from '../builder.js';
import { isBufferArray } from '../check/declarations.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { constantIndex, pointeeOf } from '../values.js';

/**
 * A value of `type` at the byte `index * scale + offset` of an array of words. Keeping the factor apart lets a word's
 * index be found without a division.
 */
export interface Place {
  readonly words: Instruction;
  readonly type: Type;
  readonly index: Instruction | undefined;
  /** 0 if there is no index. */
  readonly scale: number;
  readonly offset: number;
  /** The byte at which a runtime-sized type ends. Undefined stands for the end of the variable. */
  readonly end: Instruction | undefined;
  /** That of the matrices here, and for a column of a row-major one the bytes between its components, or else 0. */
  readonly layout: MatrixLayout;
  readonly componentStride: number;
}

export function startOf(words: Instruction, type: Type): Place {
  return {
    words,
    type,
    index: undefined,
    scale: 0,
    offset: 0,
    end: undefined,
    layout: naturalMatrixLayout,
    componentStride: 0,
  };
}

/** The place of a component, column, element or member. */
export function partPlace(builder: Builder, place: Place, index: Instruction): Place {
  const whole = place.type;
  if (whole.kind === 'struct') {
    const member = whole.members[constantIndex(index) as number];
    return { ...place, type: member.type, offset: place.offset + member.offset, layout: member };
  }
  const type = partOf(whole, 0) as Type;
  if (isBufferArray(whole)) return startOf(builder.access(place.words, [index]), type);
  const componentStride = whole.kind === 'matrix' && place.layout.rowMajor ? matrixStrideOf(whole, place.layout) : 0;
  return advance(builder, { ...place, type, componentStride }, unsigned(builder, index), partStride(place, type));
}

function partStride({ type: whole, layout, componentStride }: Place, part: Type): number {
  if (whole.kind === 'array') return strideOf(whole);
  if (whole.kind === 'matrix') return layout.rowMajor ? sizeOf(scalarOf(whole)) : matrixStrideOf(whole, layout);
  return componentStride || sizeOf(part);
}

/** Whether the type and the offset say all that there is to know of a place in its variable. */
export function isSelfContained({ words, type, layout, componentStride }: Place): boolean {
  const held = withoutArrays(type);
  if (words.op === Op.Access || isBufferArray(type) || componentStride > 0) return false;
  return held.kind !== 'matrix' || (!layout.rowMajor && matrixStrideOf(held, layout) === alignOf(held));
}

export function isAligned({ scale, offset }: Place, alignment: number): boolean {
  return scale % alignment === 0 && offset % alignment === 0;
}

/** In the uniform space, WGSL lets `@align` give a struct less alignment than its members have. */
export function requireAligned(builder: Builder, place: Place): void {
  if (!isAligned(place, alignOf(place.type)))
    builder.fail(`${describeType(place.type)} is not aligned to ${alignOf(place.type)} bytes here`, 'unsupported');
}

/** A view of a whole buffer. */
export function viewPlace(builder: Builder, buffer: Place, type: Type, offset: Instruction, size?: Instruction): Place {
  const alignment = alignOf(type);
  const steps = arithmetic(builder, Op.Divide, unsigned(builder, offset), alignment);
  const place = advance(builder, startOf(buffer.words, type), steps, alignment);
  if (type.isData) return place;
  const end = endOf(builder, buffer);
  if (!size) return { ...place, end };
  const wanted = arithmetic(builder, Op.Add, positionOf(builder, place, 1), unsigned(builder, size));
  return { ...place, end: arithmetic(builder, Op.Min, wanted, end) };
}

/** The place that lies `count` strides further on. */
export function advance(builder: Builder, place: Place, count: Instruction, stride: number): Place {
  const constant = constantIndex(count);
  if (constant !== undefined) return { ...place, offset: (place.offset + Math.imul(constant, stride)) >>> 0 };
  if (!place.index) return { ...place, index: count, scale: stride };
  const scale = greatestCommonDivisor(place.scale, stride);
  const before = arithmetic(builder, Op.Multiply, place.index, place.scale / scale);
  const index = arithmetic(builder, Op.Add, before, arithmetic(builder, Op.Multiply, count, stride / scale));
  return { ...place, index, scale };
}

/** The index of the unit of so many bytes in which a place starts. */
export function positionOf(builder: Builder, { index, scale, offset }: Place, unit: number): Instruction {
  const step = greatestCommonDivisor(scale, unit);
  const moved = index ? arithmetic(builder, Op.Multiply, index, scale / step) : builder.u32(0);
  return arithmetic(builder, Op.Divide, arithmetic(builder, Op.Add, moved, Math.floor(offset / step)), unit / step);
}

/** Which part of its unit a place starts at, such as which word of a register. */
export function positionWithin(builder: Builder, place: Place, unit: number, part: number): Instruction {
  if (place.scale % unit === 0) return builder.u32(Math.floor((place.offset % unit) / part));
  return arithmetic(builder, Op.BitAnd, positionOf(builder, place, part), unit / part - 1);
}

/** The byte at which a whole buffer or a runtime-sized type ends. */
export function endOf(builder: Builder, { words, type, end }: Place): Instruction {
  if (type.isData) return bytesIn(builder, type as ArrayType, words);
  return end ?? bytesIn(builder, pointeeOf(words) as ArrayType, words);
}

function bytesIn(builder: Builder, array: ArrayType, variable: Instruction): Instruction {
  const count = array.count > 0 ? fixedLength(builder, array) : builder.add(Op.ArrayLength, [variable]);
  return arithmetic(builder, Op.Multiply, count, array.stride);
}

export function fixedLength(builder: Builder, { count, length }: ArrayType): Instruction {
  return length ? unsigned(builder, length as Instruction) : builder.u32(count);
}

/** The length of a runtime-sized array. One that starts past its end is empty. */
export function runtimeLength(builder: Builder, place: Place): Instruction {
  const start = positionOf(builder, place, 1);
  const bytes = arithmetic(builder, Op.Subtract, arithmetic(builder, Op.Max, endOf(builder, place), start), start);
  return arithmetic(builder, Op.Divide, bytes, strideOf(place.type as ArrayType));
}

function unsigned(builder: Builder, value: Instruction): Instruction {
  return value.type.bits === 32 ? builder.bitcast(value, u32) : builder.add(Op.Convert, [value], u32);
}

/** Each operation on two u32s, and the right operand with which it changes nothing. */
const foldings = {
  [Op.Add]: { fold: (a: number, b: number): number => a + b, identity: 0 },
  [Op.Subtract]: { fold: (a: number, b: number): number => a - b, identity: 0 },
  [Op.Multiply]: { fold: Math.imul, identity: 1 },
  [Op.Divide]: { fold: (a: number, b: number): number => Math.floor(a / b), identity: 1 },
  [Op.BitAnd]: { fold: (a: number, b: number): number => a & b, identity: 0xffff_ffff },
  [Op.Min]: { fold: Math.min, identity: 0xffff_ffff },
  [Op.Max]: { fold: Math.max, identity: 0 },
};

/** Adds an operation on two u32s, unless constants settle it. */
function arithmetic(builder: Builder, op: keyof typeof foldings, a: Instruction, b: Instruction | number): Instruction {
  const { fold, identity } = foldings[op];
  const right = typeof b === 'number' ? builder.u32(b) : b;
  const [first, second] = [constantIndex(a), constantIndex(right)];
  if (first !== undefined && second !== undefined) return builder.u32(fold(first, second));
  if (op === Op.Add && first === 0) return right;
  return second === identity ? a : builder.add(op, [a, right]);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
