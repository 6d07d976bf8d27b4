import type { Expectation } from './header.js';
import { filler, floatOf, type ValueType, type Word } from './values.js';

/** The error allowed to a value marked `~`: absolute up to 1, and relative above. It is Vulkan's bound for `sin`. */
const tolerance = 2 ** -11;

/** One line for each word of `contents`, the memories after a run, that is not as expected. */
export function differences(expectations: readonly Expectation[], contents: readonly (readonly number[])[]): string[] {
  return expectations.flatMap(({ label, before, words }, memory) =>
    before.flatMap((oldBits, index) => {
      const word: Word | undefined = words[index];
      const actual = contents[memory][index];
      const mustStay = word === undefined || word.match === 'untouched';
      if (mustStay ? actual === oldBits : matches(word, actual)) return [];
      const type = word?.type ?? 'u32';
      const wanted = mustStay ? 'no write' : `${word.match === 'close' ? 'about ' : ''}${show(word.bits, type)}`;
      const place = `${label}, word ${index}${word ? ` (line ${word.line})` : ''}`;
      return [`${place}: expected ${wanted}, got ${actual === oldBits ? 'no write' : show(actual, type)}`];
    }),
  );
}

function matches({ bits, match }: Word, actual: number): boolean {
  if (match === 'nan') return Number.isNaN(floatOf(actual));
  if (match === 'zero') return floatOf(actual) === 0;
  if (match !== 'close') return actual === bits;
  return Math.abs(floatOf(actual) - floatOf(bits)) <= tolerance * Math.max(1, Math.abs(floatOf(bits)));
}

function show(bits: number, type: ValueType): string {
  if (bits === filler) return '_';
  const hex = `0x${bits.toString(16).padStart(8, '0')}`;
  if (type === 'f32') return `${Number(floatOf(bits).toPrecision(9))} (${hex})`;
  const value = type === 'i32' ? bits | 0 : bits;
  return Math.abs(value) < 0x10000 ? String(value) : `${value} (${hex})`;
}
