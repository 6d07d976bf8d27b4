// WGSL's scalar types: their edge values, and how a value is written.

export type FloatName = 'abstract-float' | 'f32' | 'f16';
export type ScalarName = FloatName | 'abstract-int' | 'i32' | 'u32' | 'bool';

/** A float is a number, and an integer or boolean a bigint. */
export type Value = number | bigint;

interface FloatFormat {
  readonly fractionBits: number;
  readonly minExponent: number;
  readonly largest: number;
}

export const floatFormats: Readonly<Record<FloatName, FloatFormat>> = {
  'abstract-float': { fractionBits: 52, minExponent: -1022, largest: Number.MAX_VALUE },
  f32: { fractionBits: 23, minExponent: -126, largest: (2 - 2 ** -23) * 2 ** 127 },
  f16: { fractionBits: 10, minExponent: -14, largest: 65504 },
};

export function isFloat(scalar: ScalarName): scalar is FloatName {
  return scalar in floatFormats;
}

/** The distance from a number to the next float that is further from zero. */
export function unitInLastPlace(value: number, scalar: FloatName): number {
  const { fractionBits, minExponent } = floatFormats[scalar];
  const size = Math.abs(value);
  const near = Math.round(Math.log2(size));
  return 2 ** (Math.max(2 ** near > size ? near - 1 : near, minExponent) - fractionBits);
}

export function roundWith(round: (value: number) => number, value: number, scalar: FloatName): number {
  if (!Number.isFinite(value)) return value;
  const unit = unitInLastPlace(value, scalar);
  return round(value / unit) * unit;
}

/** Values that seldom overflow, so that long formulas get to their end. */
export function plainValues(scalar: ScalarName): Value[] {
  if (isFloat(scalar)) {
    const values = [0, 1, -1, 0.5, -0.5, 0.1, -0.7, 1.5, 2, 2.5, -3.5, Math.PI];
    return values.map((value) => roundWith(Math.round, value, scalar));
  }
  if (scalar === 'bool') return [0n, 1n];
  return scalar === 'u32' ? [0n, 1n, 2n, 3n, 7n, 16n, 31n, 32n] : [0n, 1n, -1n, 2n, 3n, -7n, 16n];
}

export function edgeValues(scalar: ScalarName): Value[] {
  return [...plainValues(scalar), ...(isFloat(scalar) ? floatExtremes(scalar) : integerExtremes[scalar])];
}

function floatExtremes(scalar: FloatName): number[] {
  const { fractionBits, minExponent, largest } = floatFormats[scalar];
  const epsilon = 2 ** -fractionBits;
  const leastNormal = 2 ** minExponent;
  const subnormals = [leastNormal * epsilon, -leastNormal * (1 - epsilon)];
  const nearOne = [1 + epsilon, 1 - epsilon / 2];
  const lastTie = 2 ** fractionBits - 0.5;
  const overflowsWhenSquared = 2 ** (1 - minExponent / 2);
  return [-0, largest, -largest, leastNormal, ...subnormals, ...nearOne, lastTie, overflowsWhenSquared];
}

const integerExtremes = {
  bool: [],
  u32: [33n, 255n, 65536n, 0x7fffffffn, 0x80000000n, 0x80ff7f01n, 0xfffffffen, 0xffffffffn],
  i32: [128n, -129n, 65536n, 0x40000000n, -0x40000000n, 0x7fffffffn, -0x7fffffffn, -0x80000000n],
  'abstract-int': [
    ...[2n ** 31n, -(2n ** 31n) - 1n, 2n ** 32n - 1n, 2n ** 32n, 3037000500n],
    ...[2n ** 53n - 1n, 2n ** 53n + 1n, -(2n ** 53n), 2n ** 62n, 2n ** 63n - 1n, -(2n ** 63n)],
  ],
};

/** The edge values, and those at which a conversion or a function of one argument changes its behaviour. */
export function finerValues(scalar: ScalarName): Value[] {
  if (scalar === 'bool') return edgeValues(scalar);
  const halves = [2049, 2051, 65504, 65505, 65520];
  if (!isFloat(scalar)) {
    // The last are the bits of an infinite f16, an infinite f32 and a NaN.
    const integers = [...halves, 2 ** 24 + 1, 2 ** 24 + 3, 0x7c00, 0x7f800000, 0x7fc00000];
    return [...edgeValues(scalar), ...integers.map(BigInt)];
  }
  const exponentLimits = [11, 11.1, 15.9, 16, 88.7, 88.8, 128, 709.7, 709.8, 1024];
  const integerLimits = [2 ** 31 - 128, 2 ** 31 - 0.5, 2 ** 31, 2 ** 32 - 256, 2 ** 32];
  const floatLimits = [floatFormats.f32.largest, 3.4028235e38, 1e-40, 1e-50, 2 ** -25];
  const sizes = [...halves, ...exponentLimits, ...integerLimits, ...floatLimits, 0.3, 4.5, Math.PI / 2, 180]
    .map((size) => roundWith(Math.round, size, scalar))
    .filter((size) => size > 0 && size <= floatFormats[scalar].largest);
  return [...new Set([...sizes, ...sizes.map((size) => -size)]), ...edgeValues(scalar)];
}

const suffixes = { 'abstract-float': '', 'abstract-int': '', f32: 'f', f16: 'h', i32: 'i', u32: 'u' };

/** A constant expression with exactly this value and type, which can be any operator's operand. */
export function literal(value: Value, scalar: ScalarName): string {
  if (scalar === 'bool') return value ? 'true' : 'false';
  if (value === -(2n ** 63n) || (scalar === 'i32' && value === -(2n ** 31n)))
    return `(${literal(value + 1n, scalar)} - 1)`;
  if (value < 0 || Object.is(value, -0)) return `(-${literal(-value, scalar)})`;
  return `${value}${isFloat(scalar) && /^\d+$/.test(String(value)) ? '.0' : ''}${suffixes[scalar]}`;
}
