// The notation for the contents of a buffer: `i32 -1 2*3 f32 0.5 1..4 ~3.14 nan 0x80000000 _`.

/** The header of a case is ill-formed. */
export class NotationError extends Error {}

const valueTypes = ['u32', 'i32', 'f32', 'f64', 'bool'] as const;
export type ValueType = (typeof valueTypes)[number];

/** One 32-bit word. */
export interface Word {
  readonly bits: number;
  /** How to print it. */
  readonly type: ValueType;
  /** As an expected value: `close` allows rounding error, `nan` and `zero` are any such, `untouched` is as before. */
  readonly match: 'exact' | 'close' | 'nan' | 'zero' | 'untouched';
  /** The line of the case that gives it. */
  readonly line: number;
}

/** What memory holds where a case gives no value. As a float it is an ordinary number, so it survives a copy. */
export const filler = 0xcdcdcdcd;

const integerRanges = { u32: [0, 2 ** 32 - 1], i32: [-(2 ** 31), 2 ** 31 - 1], bool: [0, 1] };
const namedFloats = new Map([
  ['inf', Infinity],
  ['-inf', -Infinity],
  ['nan', NaN],
]);

/** Reads the values of one directive, which may run over several lines. */
export class ValueList {
  readonly words: Word[] = [];
  private type: ValueType = 'u32';

  add(text: string, line: number): void {
    for (const token of text.split(/\s+/).filter(Boolean)) {
      const type = valueTypes.find((name) => name === token);
      if (type) this.type = type;
      else for (const value of expand(token)) this.words.push(...wordsOf(value, this.type, line));
    }
  }
}

/** Spells out `value*count` and `first..last`. */
function expand(token: string): string[] {
  const repeat = /^(.+)\*(\d+)$/.exec(token);
  if (repeat) return Array.from({ length: Number(repeat[2]) }, () => expand(repeat[1])).flat();
  const range = /^(-?\d+)\.\.(-?\d+)$/.exec(token);
  if (!range) return [token];
  const [first, last] = [Number(range[1]), Number(range[2])];
  const step = Math.sign(last - first);
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => String(first + step * index));
}

function wordsOf(value: string, type: ValueType, line: number): Word[] {
  const word = (bits: number, match: Word['match'] = 'exact'): Word => ({ bits, type, match, line });
  if (value === '_') return [word(filler, 'untouched')];
  if (value === '+-0') return [word(0, 'zero')];
  if (/^0x[\da-f]{1,8}$/i.test(value)) return [word(Number(value))];
  if (type === 'f64') return [...new Uint32Array(Float64Array.of(parseReal(value)).buffer)].map((bits) => word(bits));
  if (type === 'f32') {
    const number = parseReal(value.replace(/^~/, ''));
    const [bits] = new Uint32Array(Float32Array.of(number).buffer);
    return [word(bits, Number.isNaN(number) ? 'nan' : value.startsWith('~') ? 'close' : 'exact')];
  }
  const [lowest, highest] = integerRanges[type];
  if (!/^-?\d+$/.test(value) || Number(value) < lowest || Number(value) > highest) {
    throw new NotationError(`'${value}' is no ${type}`);
  }
  return [word(Number(value) >>> 0)];
}

function parseReal(value: string): number {
  if (/^-?\d+(\.\d+)?(e-?\d+)?$/.test(value)) return Number(value);
  const named = namedFloats.get(value);
  if (named === undefined) throw new NotationError(`'${value}' is no float`);
  return named;
}

export function floatOf(bits: number): number {
  return new Float32Array(Uint32Array.of(bits).buffer)[0];
}

/** The value that one word stands for, or two for an `f64`. */
export function valueOf([{ bits, type }, ...rest]: readonly Word[]): number | boolean {
  if (type === 'f64' && rest.length > 0) return new Float64Array(Uint32Array.of(bits, rest[0].bits).buffer)[0];
  if (type === 'f32') return floatOf(bits);
  if (type === 'bool') return bits !== 0;
  return type === 'i32' ? bits | 0 : bits;
}
