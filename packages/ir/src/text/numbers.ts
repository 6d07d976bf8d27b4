// A number without a suffix has the type that its place calls for, or else is an i32 or, with a point, an f32.
import { describeType, f32, i32, type NumericKind, type ScalarType, scalarType, type Type, u32 } from '@shader/types';
import type { Bits } from '../instruction.js';
import { decodeBits, encodeBits } from '../values.js';
import type { Scanner } from './scanner.js';

const suffixKinds: Record<string, NumericKind> = { i: 'int', u: 'uint', f: 'float' };

/** `isImplied` says that the place of the scalar settles its type. */
export function printScalar(type: Type, bits: Bits, isImplied: boolean): string {
  if (type.numeric === 'bool') return bits ? 'true' : 'false';
  const value = decodeBits(type, bits);
  const suffix = isImplied || type === i32 || type === f32 ? '' : type === u32 ? 'u' : describeType(type);
  if (type.numeric !== 'float') return value + suffix;
  if (!Number.isFinite(value)) return `bits<${describeType(type)}>(0x${bits.toString(16)})`;
  return shortestDecimal(type, bits, value as number) + suffix;
}

function shortestDecimal(type: Type, bits: Bits, value: number): string {
  if (Object.is(value, -0)) return '-0.0';
  let digits = 1;
  while (encodeBits(type, Number(value.toPrecision(digits))) !== bits) digits++;
  const text = String(Number(value.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

export function startsNumber(text: string): boolean {
  return /^-?\d/.test(text);
}

export function parseNumber(scanner: Scanner, implied?: Type): { type: ScalarType; bits: Bits } {
  const token = scanner.next();
  const match = /^(-?)(0x[\da-fA-F]+|\d+(\.\d*)?([eE][+-]?\d+)?)(?:([iuf])(16|32|64)?)?$/.exec(token.text);
  const [, sign, digits, fraction, exponent, letter, width = '32'] = match ?? scanner.expected('a number', token);
  const isWhole = !fraction && !exponent;
  let type = isWhole ? i32 : f32;
  if (letter) type = scalarType(suffixKinds[letter], Number(width));
  else if (implied?.kind === 'scalar' && implied.numeric !== 'bool') type = implied;

  const isFloat = type.numeric === 'float';
  if (isFloat || isWhole) {
    const magnitude = isFloat ? Number(digits) : BigInt(digits);
    const value = sign ? -magnitude : magnitude;
    const bits = encodeBits(type, value);
    const held = decodeBits(type, bits);
    if (isFloat ? Number.isFinite(held) : BigInt(held) === value) return { type, bits };
  }
  return scanner.fail(`${describeType(type)} cannot hold this number`, token);
}
