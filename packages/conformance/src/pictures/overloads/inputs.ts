// The inputs of the shaders that draw texture overloads. Each operand has its own, so that to swap two shows.
import type { TextureOverload } from '../../textures/index.js';
import type { Range } from '../header.js';

interface Input {
  readonly scalar: 'f32' | 'i32';
  /** Whether it has a component for each of the texture's coordinates. */
  readonly isPosition?: boolean;
  readonly range: Range;
}

/**
 * In order of location. Sampling goes past the texture's edges, levels and layers, where the result is defined. Loads
 * stay inside the last level, also with `constantOffset`.
 */
const inputs = {
  position: { scalar: 'f32', isPosition: true, range: [-0.6, 1.2] },
  float_layer: { scalar: 'f32', range: [-1.5, 3.5] },
  reference: { scalar: 'f32', range: [0.2, 0.8] },
  bias: { scalar: 'f32', range: [-2, 1] },
  level: { scalar: 'f32', range: [-0.5, 2.5] },
  min_level: { scalar: 'f32', range: [0.5, 2] },
  gradient_x: { scalar: 'f32', isPosition: true, range: [-0.2, 0.2] },
  gradient_y: { scalar: 'f32', isPosition: true, range: [-0.2, 0.2] },
  weight: { scalar: 'f32', range: [0.5, 1] },
  texel: { scalar: 'i32', isPosition: true, range: [1, 2] },
  integer_layer: { scalar: 'i32', range: [0, 2] },
  integer_level: { scalar: 'i32', range: [0, 2] },
  index: { scalar: 'i32', range: [0, 3] },
  dynamic_offset: { scalar: 'i32', isPosition: true, range: [-8, 7] },
} satisfies Record<string, Input>;

/** One coordinate needs more values than several do, to make as many different pixels. */
export function inputRanges({ coordinateCount }: TextureOverload): Range[] {
  return Object.entries<Input>(inputs).map(([name, { range }]) =>
    name === 'texel' && coordinateCount === 1 ? [1, 4] : range,
  );
}

export function inputList({
  coordinateCount,
}: TextureOverload): { name: string; scalar: Input['scalar']; count: number }[] {
  return Object.entries<Input>(inputs).map(([name, { scalar, isPosition }]) => ({
    name,
    scalar,
    count: isPosition ? Math.max(1, coordinateCount) : 1,
  }));
}

export function constantOffset({ operation, coordinateCount }: TextureOverload): number[] {
  return (operation === 'load' ? [1, -1, -1] : [1, -2, 3]).slice(0, coordinateCount);
}

/** A depth texture has only a first channel. */
export function gatheredChannel({ texture }: TextureOverload): number {
  return texture.depth ? 0 : 1;
}

/** The name of an overload's output, which a failure shows. */
export function outputName({ operation, choices }: TextureOverload): string {
  return [operation, ...choices].join('_');
}
