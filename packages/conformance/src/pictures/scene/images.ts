// Textures of noise, so that to read any other texel, level, layer or sample shows.
import { hasLevels, type TextureType } from '@shader/types';
import { textureFormats } from '../../judges/dawn/textures.js';
import { type Format, type ImageShape, levelsOf, type Memory, wordsPerTexel } from '../../judges/dispatch.js';
import { SceneError, type Seeder } from './seeder.js';

/** The width and the height of a picture. No 2D texture is smaller, so that a pixel's position is a texel's too. */
export const pictureSize = 16;

const levelCount = 3;
const bufferTexels = 64;
const sizes: Record<ImageShape['dimension'], ImageShape['size']> = {
  '1d': [24, 1, 1],
  '1d_array': [24, 1, 3],
  '2d': [20, 16, 1],
  '2d_array': [20, 16, 3],
  '3d': [16, 14, 12],
  cube: [8, 8, 6],
  cube_array: [8, 8, 18],
};
const widestFormats = { float: 'rgba32f', int: 'rgba32i', uint: 'rgba32ui', bool: 'rgba32ui' } as const;

/** What WebGPU allows less of. A video has one level of bytes, and a 1D texture one level. */
export type Restriction = 'video' | 'one level' | undefined;

export function seedTexture(seeder: Seeder, type: TextureType, restriction: Restriction): Memory {
  const { dimension, arrayed, multisampled } = type.shape;
  const { numeric } = type.element;
  const format = restriction === 'video' ? 'rgba8' : formatOf(type);
  const seed = (count: number): number[] =>
    format === 'rgba8' && !multisampled
      ? seeder.words(count, 'uint', [0, 2 ** 32 - 1])
      : seeder.words(count, numeric, numeric === 'float' ? undefined : [numeric === 'int' ? -50 : 0, 50]);
  if (dimension === 'buffer') return { words: seed(bufferTexels * wordsPerTexel[format]), format };

  const viewed = `${dimension === 'subpass' ? '2d' : dimension}${arrayed ? '_array' : ''}` as ImageShape['dimension'];
  const size = dimension === 'subpass' ? ([pictureSize, pictureSize, 1] as const) : sizes[viewed];
  const image: ImageShape = { dimension: viewed, size, levels: hasLevels(type.shape) && !restriction ? levelCount : 1 };
  if (multisampled) return { words: seed(size[0] * size[1] * size[2] * 16), format, image: { ...image, samples: 4 } };
  return { words: levelsOf(image, format).flatMap(({ wordCount }) => seed(wordCount)), format, image };
}

function formatOf({ shape: { depth, multisampled, format }, element }: TextureType): Format {
  if (element.bits !== 32 || (multisampled && element.numeric !== 'float'))
    throw new SceneError('no texture of 16 or 64 bits, or of multisampled integers, can be made');
  if (depth) return 'd32f';
  // WebGPU cannot multisample four floats.
  if (!format || format === 'unknown') return multisampled ? 'rgba8' : widestFormats[element.numeric];
  const known = (Object.keys(textureFormats) as Format[]).find((each) => textureFormats[each] === format);
  if (!known || known === 'rgba16f') throw new SceneError(`no texture of the format ${format} can be made`);
  return known;
}
