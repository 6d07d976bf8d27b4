import { type FloatFormat, formatFloatBits, parseFloatBits, single } from './floats.js';

interface IntegerType {
  readonly kind: 'integer';
  readonly width: number;
  readonly signed: boolean;
}

export type NumberType = IntegerType | { readonly kind: 'float'; readonly width: number; readonly format: FloatFormat };

export const wordType: NumberType = { kind: 'integer', width: 32, signed: false };
export const singleType: NumberType = { kind: 'float', width: 32, format: single };

export function wordCountOf(type: NumberType): number {
  return type.width > 32 ? 2 : 1;
}

export function describeType(type: NumberType): string {
  if (type.kind === 'float') return `${type.width}-bit float`;
  return `${type.width}-bit ${type.signed ? 'signed' : 'unsigned'} integer`;
}

/** The words of a literal, low word first, or `undefined` if the text is not a number of that type. */
export function parseNumber(text: string, type: NumberType): number[] | undefined {
  const value = type.kind === 'float' ? parseFloatBits(text, type.format) : parseInteger(text, type);
  if (value === undefined) return undefined;
  return [value, value >> 32n].slice(0, wordCountOf(type)).map((part) => Number(BigInt.asUintN(32, part)));
}

function parseInteger(text: string, { width, signed }: IntegerType): bigint | undefined {
  const match = /^([+-]?)(0x[\da-f]+|0[0-7]*|[1-9]\d*)$/i.exec(text);
  if (!match) return undefined;
  const [, sign, digits] = match;
  const magnitude = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
  const value = sign === '-' ? -magnitude : magnitude;
  const fitsUnsigned = BigInt.asUintN(width, value) === value;
  if (!signed) return fitsUnsigned ? value : undefined;
  // Hex gives the bits, so 0xffff is a 16-bit -1.
  const wrapped = BigInt.asIntN(width, value);
  return wrapped === value || (fitsUnsigned && /^0x/i.test(digits)) ? wrapped : undefined;
}

export function formatNumber(words: readonly number[], type: NumberType): string {
  const bits = BigInt.asUintN(type.width, (BigInt(words[1] ?? 0) << 32n) | BigInt(words[0]));
  if (type.kind === 'float') return formatFloatBits(bits, type.format);
  return String(type.signed ? BigInt.asIntN(type.width, bits) : bits);
}
