// The arguments of directives.
import {
  dimensions,
  type Format,
  type ImageShape,
  type Sampler,
  type Slot,
  wordsPerTexel,
} from '../../judges/dispatch.js';
import { NotationError } from './values.js';

/** `binding`, `group.binding`, and either with `[element]`. */
export function parseSlot(text = ''): Slot {
  const match = /^(?:(\d+)\.)?(\d+)(?:\[(\d+)\])?$/.exec(text);
  if (!match) throw new NotationError(`'${text}' is no binding; write 2, 1.2 or 2[0]`);
  const [group, binding, element] = match.slice(1).map((part) => Number(part ?? 0));
  return { group, binding, element };
}

export function parseFormat(text = ''): Format {
  return oneOf(text, Object.keys(wordsPerTexel) as Format[]);
}

/** `4`, `4x2` or `4x2x3`. What is left out is 1. */
export function parseExtent(text = ''): [number, number, number] {
  if (!/^[1-9]\d*(x[1-9]\d*){0,2}$/.test(text)) throw new NotationError(`'${text}' is no size; write 4, 4x2 or 4x2x3`);
  const [width, height = 1, depth = 1] = text.split('x').map(Number);
  return [width, height, depth];
}

/** A dimension, a size, and perhaps `levels=N`. */
export function parseShape([dimension = '', size, levels = 'levels=1']: readonly string[]): ImageShape {
  const levelCount = /^levels=([1-9]\d*)$/.exec(levels)?.[1];
  if (!levelCount) throw new NotationError(`expected levels=N, not '${levels}'`);
  return { dimension: oneOf(dimension, dimensions), size: parseExtent(size), levels: Number(levelCount) };
}

export function parseSampler(args: readonly string[]): Sampler {
  const options = args.map((arg) => oneOf(arg, ['nearest', 'linear', 'repeat', 'less']));
  return { linear: options.includes('linear'), repeat: options.includes('repeat'), compare: options.includes('less') };
}

export function oneOf<Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === text);
  if (!choice) throw new NotationError(`'${text}' is not one of ${choices.join(', ')}`);
  return choice;
}
