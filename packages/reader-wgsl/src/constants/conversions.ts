import { decodeBits, encodeBits } from '@shader/ir';
import { partOf, scalarOf, type ScalarType, type Type } from '@shader/types';
import { abstractFloat, abstractInt } from '../resolve/types.js';
import { largestFloat, nearestFloat, unrepresentable, wrap } from './numbers.js';
import type { Constant, Scalar } from './value.js';

/** The nearest value of a float type. One beyond the finite range is an error, however near it is. */
export function roundToType(value: number, type: ScalarType): number {
  return Math.abs(value) <= largestFloat(type) ? nearestFloat(value, type) : unrepresentable(`value ${value}`, type);
}

/** Converts between two types of one shape, as the value constructors do. */
export function convertConstant(constant: Constant, from: Type, to: Type): Constant {
  if (from === to) return constant;
  if (typeof constant !== 'object') return convertScalar(constant, from as ScalarType, to as ScalarType);
  const parts = new Array<Constant>(constant.length);
  for (let index = 0; index < constant.length; index++)
    parts[index] = convertConstant(constant[index], partOf(from, index) as Type, partOf(to, index) as Type);
  return parts;
}

function convertScalar(value: Scalar, from: ScalarType, to: ScalarType): Scalar {
  if (to.numeric === 'bool') return value ? 1 : 0;
  if (to.numeric === 'float') return roundToType(Number(value), to);
  if (to === abstractInt) return value;
  if (from.numeric === 'float') return truncate(value as number, from, to);
  const wrapped = wrap(Number(value), to);
  return from === abstractInt && wrapped !== value ? unrepresentable(`value ${value}`, to) : wrapped;
}

/** Saturates at the last integers that both types can hold. */
function truncate(value: number, from: ScalarType, to: ScalarType): number {
  const isSigned = to.numeric === 'int';
  const end = isSigned ? 2 ** 31 : 2 ** 32;
  const highest = end - (from === abstractFloat ? 1 : end / 2 ** 24);
  return wrap(Math.min(Math.max(value, isSigned ? -end : 0), highest), to);
}

/** Reads the bits of a concrete scalar or vector as another type of the same size. */
export function bitcastConstant(constant: Constant, from: Type, to: Type): Constant {
  if (from === to) return constant;
  const source = scalarOf(from);
  const target = scalarOf(to);
  const components = (typeof constant === 'object' ? constant : [constant]) as readonly Scalar[];
  let pieces = components.map((component) => encodeBits(source, component) as number);
  if (source.bits === 16 && target.bits === 32) pieces = joinHalves(pieces);
  else if (source.bits === 32 && target.bits === 16) pieces = pieces.flatMap((word) => [word & 0xffff, word >>> 16]);
  const results = pieces.map((bits) => fromBits(bits, target));
  return to.kind === 'scalar' ? results[0] : results;
}

function joinHalves(halves: readonly number[]): number[] {
  const words: number[] = [];
  for (let index = 0; index < halves.length; index += 2) words.push((halves[index] | (halves[index + 1] << 16)) >>> 0);
  return words;
}

function fromBits(bits: number, type: ScalarType): number {
  const value = decodeBits(type, bits) as number;
  return Number.isFinite(value) ? value : unrepresentable(`value ${value} (bits 0x${bits.toString(16)})`, type);
}
