import type { Random } from '../../edits/random.js';
import { placeholders, type Value, value } from './tree.js';
import { isFloat, type Language, partsOf, type Scalar, spellType, type Type } from './types.js';

const integerEdges = [0, 1, -1, -2, 31, 32, 33, 255, 0x8000, 0xffff, 2 ** 24 + 1, 2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1];

/** Ties, the last floats with a fraction, the ends of the integer types, and very large and very small numbers. */
const floatEdges = [
  0,
  0.5,
  1,
  1.5,
  2.5,
  0.1,
  0.99999994,
  8388607.5,
  2 ** 24,
  2147483520,
  2 ** 31,
  2 ** 32,
  1e30,
  1e-30,
];

export function randomNumber(random: Random, scalar: Scalar): number {
  if (scalar === 'bool') return random.below(2);
  if (scalar === 'small') return (random.below(65) - 32) / 2;
  if (scalar === 'f32') {
    const magnitude = random.below(2) ? random.pick(floatEdges) : random.below(1000) / 8;
    return Math.fround(random.below(2) ? magnitude : 0 - magnitude);
  }
  const bits = random.pick([random.pick(integerEdges), random.below(8), random.below(40) - 8, random.below(2 ** 32)]);
  return scalar === 'i32' ? bits | 0 : bits >>> 0;
}

export function bitsOf(number: number, scalar: Scalar): number {
  return isFloat(scalar) ? new Uint32Array(Float32Array.of(number).buffer)[0] : number >>> 0;
}

export function spellNumber(language: Language, number: number, scalar: Scalar): string {
  if (scalar === 'bool') return String(number !== 0);
  if (scalar === 'u32') return `${number}u`;
  if (number === -(2 ** 31) && scalar === 'i32') return language === 'wgsl' ? 'i32(-2147483648)' : 'int(0x80000000)';
  const digits = String(Number(number.toPrecision(10)));
  const wgsl = `${digits}${scalar === 'i32' ? 'i' : 'f'}`;
  const glsl = scalar === 'i32' || /[.e]/.test(digits) ? digits : `${digits}.0`;
  const text = language === 'wgsl' ? wgsl : glsl;
  return number < 0 ? `(${text})` : text;
}

export function construct(language: Language, type: Type, parts: readonly Value[]): Value {
  const call = value(type, `${spellType(language, type)}(${placeholders(parts.length)})`, ...parts);
  return { ...call, isConstant: parts.every(({ isConstant }) => isConstant) };
}

/** A constant of any type, with `numberFor` giving each scalar. */
export function literal(language: Language, type: Type, numberFor: (scalar: Scalar) => number): Value {
  if (type.kind === 'vector' && type.size === 1) {
    return { ...value(type, spellNumber(language, numberFor(type.scalar), type.scalar)), isConstant: true };
  }
  const parts = partsOf(type).map((part) => literal(language, part, numberFor));
  return construct(language, type, parts);
}
