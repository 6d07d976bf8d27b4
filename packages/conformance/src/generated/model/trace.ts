// Each invocation folds the values that it notes into one word. So a wrong value shows, and so does a wrong order.
import { findPlace } from './places.js';
import type { Generator, Scope, Variable } from './scope.js';
import { type Node, node } from './tree.js';
import { isFloat, type Scalar, type Type, vector } from './types.js';

/** Two functions for each size of vector, named as `Generator.name` would. */
export function noteFunctions(generator: Generator): Node[] {
  return [1, 2, 3, 4].flatMap((size) => {
    const head = (name: string, scalar: Scalar): string =>
      `${generator.isWgsl ? 'fn' : 'void'} ${name}_${size}(${generator.typed('x', vector(scalar, size))})`;
    const terms = size === 1 ? ['x'] : [...'xyzw'.slice(0, size)].map((name, index) => `x.${name} * ${2 * index + 1}u`);
    const words = generator.spell(vector('u32', size));
    const bits = generator.isWgsl ? `bitcast<${words}>(x)` : 'floatBitsToUint(x)';
    // The sign of a zero is not defined, so both zeros are multiplied by 0.
    const settled = `${bits} * min(${bits} << ${words}(1), ${words}(1))`;
    return [
      node(`${head('note', 'u32')} { trace = trace * 31u + ${terms.join(' + ')}; }`),
      node(`${head('note_float', 'f32')} { note_${size}(${settled}); }`),
    ];
  });
}

/** Notes a scalar or a vector. */
export function note(generator: Generator, noted: Node, type: Type): Node {
  if (type.kind !== 'vector') throw new Error(`cannot note a value of kind ${type.kind}`);
  if (isFloat(type.scalar)) return node(`note_float_${type.size}($0);`, noted);
  return node(`note_${type.size}(${generator.spell(vector('u32', type.size))}($0));`, noted);
}

export function notePart(scope: Scope, variable: Variable): Node[] {
  const accepts = (type: Type): boolean => type.kind === 'vector';
  const place = findPlace(scope, { accepts, within: (each) => each === variable, needsAddress: true, depth: -1 });
  return place ? [note(scope.generator, place.path, place.type)] : [];
}
