// Floats as text. Everything goes through exact integers: by way of a double, a decimal would be rounded twice and a
// NaN would lose its payload. As in SPIRV-Tools, infinities and NaNs are hex floats with an exponent one too large.

export interface FloatFormat {
  readonly exponentBits: number;
  readonly fractionBits: number;
}

export const single: FloatFormat = { exponentBits: 8, fractionBits: 23 };

/** Keyed by width, then by the FPEncoding operand if there is one. */
const formats: Readonly<Record<string, FloatFormat | undefined>> = {
  '16': { exponentBits: 5, fractionBits: 10 },
  '32': single,
  '64': { exponentBits: 11, fractionBits: 52 },
  '16 0': { exponentBits: 8, fractionBits: 7 },
  '8 4214': { exponentBits: 4, fractionBits: 3 },
  '8 4215': { exponentBits: 5, fractionBits: 2 },
};

export function floatFormat(width: number, encoding?: number): FloatFormat | undefined {
  return formats[encoding === undefined ? width : `${width} ${encoding}`];
}

/** A number that is not negative. */
interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

const hexFloat = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)p([+-]?\d{1,5})$/i;
const decimalFloat = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i;

const biasOf = (format: FloatFormat): number => 2 ** (format.exponentBits - 1) - 1;
const signBitOf = (format: FloatFormat): bigint => 1n << BigInt(format.exponentBits + format.fractionBits);
const infinityOf = (format: FloatFormat): bigint => signBitOf(format) - (1n << BigInt(format.fractionBits));
const bitLength = (value: bigint): number => value.toString(2).length;

/** The bits of a decimal or hex float, or `undefined` if the text is neither or is too large for the format. */
export function parseFloatBits(text: string, format: FloatFormat): bigint | undefined {
  const unsigned = text.replace(/^[+-]/, '');
  const bits = /^0x/i.test(unsigned) ? parseHex(unsigned, format) : parseDecimal(unsigned, format);
  return bits !== undefined && text.startsWith('-') ? bits | signBitOf(format) : bits;
}

function parseHex(text: string, format: FloatFormat): bigint | undefined {
  const match = hexFloat.exec(text);
  if (!match) return undefined;
  const [, whole, fraction, exponent] = match;
  const digits = { numerator: BigInt(`0x${whole}${fraction}`), denominator: 1n };
  const bits = encode(scale(digits, 2n, Number(exponent) - 4 * fraction.length), format, 'truncate');
  return bits < signBitOf(format) ? bits : infinityOf(format);
}

function parseDecimal(text: string, format: FloatFormat): bigint | undefined {
  const match = decimalFloat.exec(text);
  if (!match) return undefined;
  const [, whole, fraction = '', exponent = '0'] = match;
  const value = scale(
    { numerator: BigInt(whole + fraction), denominator: 1n },
    10n,
    Number(exponent) - fraction.length,
  );
  // spirv-as reads a narrow float as a 32-bit one and then cuts it short.
  const bits =
    format.fractionBits < single.fractionBits
      ? encode(decode(encode(value, single, 'nearest'), single), format, 'truncate')
      : encode(value, format, 'nearest');
  return bits < infinityOf(format) ? bits : undefined;
}

function scale({ numerator, denominator }: Ratio, base: bigint, power: number): Ratio {
  const factor = base ** BigInt(Math.abs(power));
  return power < 0 ? { numerator, denominator: denominator * factor } : { numerator: numerator * factor, denominator };
}

/** The exponent field is not limited, so the caller can tell an overflow. */
function encode(value: Ratio, format: FloatFormat, rounding: 'nearest' | 'truncate'): bigint {
  if (value.numerator === 0n) return 0n;
  const estimate = bitLength(value.numerator) - bitLength(value.denominator);
  const normalized = scale(value, 2n, -estimate);
  const smallestExponent = 1 - biasOf(format);
  const exponent = Math.max(normalized.numerator < normalized.denominator ? estimate - 1 : estimate, smallestExponent);
  const { numerator, denominator } = scale(value, 2n, format.fractionBits - exponent);
  let significand = numerator / denominator;
  if (rounding === 'nearest') {
    const excess = 2n * (numerator % denominator) - denominator;
    if (excess > 0n || (excess === 0n && significand % 2n === 1n)) significand++;
  }
  // Adding, not OR-ing: the significand's leading one, and any carry from rounding, raise the exponent field.
  return (BigInt(exponent - smallestExponent) << BigInt(format.fractionBits)) + significand;
}

/** The magnitude is `significand * 2 ** power`. */
function split(magnitude: bigint, format: FloatFormat): { significand: bigint; power: number } {
  const one = 1n << BigInt(format.fractionBits);
  const field = Number(magnitude / one);
  const power = Math.max(field, 1) - biasOf(format) - format.fractionBits;
  return { significand: (magnitude % one) + (field === 0 ? 0n : one), power };
}

function decode(magnitude: bigint, format: FloatFormat): Ratio {
  const { significand, power } = split(magnitude, format);
  return scale({ numerator: significand, denominator: 1n }, 2n, power);
}

/** Decimal for ordinary 32- and 64-bit values and hex for the rest, as spirv-dis chooses. */
export function formatFloatBits(bits: bigint, format: FloatFormat): string {
  const sign = (bits & signBitOf(format)) === 0n ? '' : '-';
  const magnitude = bits % signBitOf(format);
  const isNormal = magnitude >> BigInt(format.fractionBits) !== 0n && magnitude < infinityOf(format);
  const useDecimal = format.fractionBits >= single.fractionBits && (isNormal || magnitude === 0n);
  return sign + (useDecimal ? formatDecimal(magnitude, format) : formatHex(magnitude, format));
}

/** The fewest digits that read back as the same bits. */
function formatDecimal(magnitude: bigint, format: FloatFormat): string {
  const { significand, power } = split(magnitude, format);
  const value = Number(significand) * 2 ** power;
  if (format.fractionBits > single.fractionBits) return String(value);
  for (let digits = 1; ; digits++) {
    const text = String(Number(value.toPrecision(digits)));
    if (parseDecimal(text, format) === magnitude) return text;
  }
}

function formatHex(magnitude: bigint, format: FloatFormat): string {
  if (magnitude === 0n) return '0x0p+0';
  const { significand, power } = split(magnitude, format);
  const fractionLength = bitLength(significand) - 1;
  // Padding the fraction to whole hex digits leaves the leading one in a digit of its own.
  const digits = (significand << BigInt(-fractionLength & 3)).toString(16);
  const fraction = digits.slice(1).replace(/0+$/, '');
  const exponent = power + fractionLength;
  return `0x1${fraction && '.'}${fraction}p${exponent < 0 ? '' : '+'}${exponent}`;
}
