// A grid of triangles that covers the picture. Its inner corners are out of line, w and depth differ at each, and the
// triangles face both ways.
import type { NumericKind } from '@shader/types';
import { floatBits } from '../../judges/dispatch.js';
import type { Mesh } from '../../judges/draw.js';
import type { Range } from '../header.js';
import type { Seeder } from './seeder.js';

export interface Attribute {
  readonly location: number;
  readonly numeric: NumericKind;
  readonly range?: Range;
}

/** The attribute at this location is a position in clip space. */
export const positionLocation = 0;

const cells = 4;
const corners = cells + 1;
const formats = { float: 'rgba32f', int: 'rgba32i', uint: 'rgba32ui', bool: 'rgba32ui' } as const;

/** The grid starts after `baseVertex` vertices that no triangle uses. */
export function seedMesh(seeder: Seeder, attributes: readonly Attribute[], baseVertex: number): Mesh {
  const vertices = Array.from({ length: baseVertex + corners * corners }, (_, index) =>
    attributes.flatMap(({ location, numeric, range }) =>
      location === positionLocation && index >= baseVertex
        ? positionOf(seeder, index - baseVertex).map(floatBits)
        : seeder.words(4, numeric, range),
    ),
  );
  const triangles = Array.from({ length: cells * cells }, (_, cell) => {
    const first = cell + Math.floor(cell / cells);
    return [
      [first, first + 1, first + corners],
      [first + corners + 1, first + corners, first + 1],
    ];
  }).flat();
  return {
    attributes: attributes.map(({ location, numeric }) => ({ location, format: formats[numeric] })),
    vertices: vertices.flat(),
    indices: triangles.flatMap(([a, b, c]) => (seeder.below(2) ? [a, b, c] : [a, c, b])),
  };
}

function positionOf(seeder: Seeder, corner: number): number[] {
  const [x, y] = [corner % corners, Math.floor(corner / corners)].map((step) => {
    const shift = step % cells === 0 ? 0 : seeder.number('float', [-0.25, 0.25]);
    return ((step + shift) * 2) / cells - 1;
  });
  const w = seeder.number('float', [1, 3]);
  return [x * w, y * w, seeder.number('float', [0.1, 0.9]) * w, w];
}
