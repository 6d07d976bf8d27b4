// Each invocation folds the values that it notes into one word. So a wrong value shows, and so does a wrong order.
import { findPlace } from './places.js';
import type { Generator, Scope, Variable } from './scope.js';
import { type Node, node } from './tree.js';
import { isFloat, type Type, vector } from './types.js';

/** One function for each size of vector, named as `Generator.name` would. */
export function noteFunctions(generator: Generator): Node[] {
  return [1, 2, 3, 4].map((size) => {
    const terms = size === 1 ? ['x'] : [...'xyzw'.slice(0, size)].map((name, index) => `x.${name} * ${2 * index + 1}u`);
    const head = `${generator.isWgsl ? 'fn' : 'void'} note_${size}(${generator.typed('x', vector('u32', size))})`;
    return node(`${head} { trace = trace * 31u + ${terms.join(' + ')}; }`);
  });
}

/** Notes a scalar or a vector. */
export function note(generator: Generator, noted: Node, type: Type): Node {
  if (type.kind !== 'vector') throw new Error(`cannot note a value of kind ${type.kind}`);
  const words = generator.spell(vector('u32', type.size));
  if (!isFloat(type.scalar)) return node(`note_${type.size}(${words}($0));`, noted);
  // The sign of a zero is not defined. The sum has the other signs, and loses none of an exact result's bits.
  const bits = generator.isWgsl ? `bitcast<${words}>` : 'floatBitsToUint';
  return node(`note_${type.size}(${bits}($0 + 0.0078125));`, noted);
}

export function notePart(scope: Scope, variable: Variable): Node[] {
  const accepts = (type: Type): boolean => type.kind === 'vector';
  const place = findPlace(scope, { accepts, within: (each) => each === variable, needsAddress: true, depth: -1 });
  return place ? [note(scope.generator, place.path, place.type)] : [];
}
