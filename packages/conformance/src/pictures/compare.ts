// Compares the pixels of two renderings of one picture.
import { decodeBits } from '@shader/ir';
import { f16, f32 } from '@shader/types';
import { type Format, wordsPerTexel } from '../judges/dispatch.js';
import type { Rendering } from '../judges/draw.js';
import type { Picture } from './picture.js';

/** How far a float may be from the original's, relative to the larger of 1 and that. Integers must be equal. */
export const tolerance = 2 ** -14;
/** What Vulkan allows one sine. Long formulas drift this far, as each compiler fuses and folds in its own way. */
export const looseTolerance = 2 ** -11;

/** A result with fewer different pixels than this would hide most faults. */
const minDistinctPixels = 4;
/** Below this, the bits of a word in a buffer are taken for an integer. */
const leastFloatBits = 0x0100_0000;

/** One result of a draw: for each pixel, the channels that the shader defines. */
interface Plane {
  readonly name: string;
  readonly pixels: readonly (readonly number[])[];
  readonly isExact: boolean;
}

type Subject = Pick<Picture, 'frame' | 'outputs' | 'writesDepth'>;

/** One line for each output that differs. A channel that the original leaves NaN or infinite is undefined. */
export function differences(
  picture: Subject,
  original: Rendering,
  translated: Rendering,
  allowed = tolerance,
): string[] {
  const { size } = picture.frame;
  const theirs = planesOf(picture, translated);
  const lines = planesOf(picture, original).flatMap(({ name, pixels, isExact }, plane) => {
    const actual = theirs[plane].pixels;
    const agrees = (index: number): boolean =>
      pixels[index].every((value, channel) => isClose(value, actual[index][channel], isExact ? 0 : allowed));
    const wrong = [...pixels.keys()].filter((index) => !agrees(index));
    if (wrong.length === 0) return [];
    const [first] = wrong;
    const values = `(${actual[first].join(', ')}), not (${pixels[first].join(', ')})`;
    return `${name}: ${wrong.length} pixels differ; (${first % size}, ${Math.floor(first / size)}) is ${values}`;
  });
  for (const [index, words] of original.observed.entries()) {
    const actual = translated.observed[index];
    const at = words.findIndex((word, position) => !isSameWord(word, actual[position], allowed));
    if (at >= 0) lines.push(`written resource ${index}: word ${at} is ${actual[at]}, not ${words[at]}`);
  }
  return lines;
}

/** For each result that the fragment shader decides, whether it has enough different pixels to show a fault. */
export function varieties(picture: Subject, rendering: Rendering): { name: string; isVaried: boolean }[] {
  const planes = planesOf(picture, rendering).slice(0, picture.outputs.length + Number(picture.writesDepth));
  return planes.map(({ name, pixels }) => {
    const defined = pixels.filter((pixel) => pixel.every(Number.isFinite));
    const distinct = new Set(defined.map((pixel) => pixel.map((value) => Math.round(value / (4 * tolerance))).join()));
    return { name, isVaried: distinct.size >= minDistinctPixels && 2 * defined.length >= pixels.length };
  });
}

/** The outputs, and then the depth. */
function planesOf({ frame, outputs }: Subject, { targets, depth }: Rendering): Plane[] {
  const planes = outputs.map(({ name, location, channels }) => {
    const format = frame.targets[location] as Format;
    const pixels = decode(targets[location], format).map((texel) => texel.filter((_, at) => channels.includes(at)));
    return { name, pixels, isExact: format.endsWith('i') };
  });
  return [...planes, { name: 'depth', pixels: decode(depth, 'd32f'), isExact: false }];
}

function decode(words: readonly number[], format: Format): number[][] {
  const decodeWord = (word: number): number[] => {
    if (format === 'rgba16f') return [word & 0xffff, word >>> 16].map((bits) => Number(decodeBits(f16, bits)));
    return [format.endsWith('ui') ? word : format.endsWith('i') ? word | 0 : Number(decodeBits(f32, word))];
  };
  const count = wordsPerTexel[format];
  return Array.from({ length: words.length / count }, (_, texel) =>
    words.slice(texel * count, (texel + 1) * count).flatMap(decodeWord),
  );
}

function isClose(expected: number, actual: number, allowed: number): boolean {
  if (!Number.isFinite(expected)) return true;
  return Math.abs(expected - actual) <= allowed * Math.max(1, Math.abs(expected));
}

function isSameWord(expected: number, actual: number, allowed: number): boolean {
  if (expected === actual) return true;
  const [a, b] = [expected, actual].map((bits) => Number(decodeBits(f32, bits)));
  return (expected & 0x7fff_ffff) >= leastFloatBits && Number.isFinite(a) && isClose(a, b, allowed);
}
