import { atomicValue } from './atomics.js';
import { callFor } from './calls.js';
import { construct, literal, randomNumber } from './literals.js';
import { findPlace, stepInto } from './places.js';
import type { Generator, Scope } from './scope.js';
import { type Value, value } from './tree.js';
import { isSame, numericScalars, partsOf, type Scalar, scalarCount, type Type, vector } from './types.js';

export function randomVector(generator: Generator, scalars: readonly Scalar[] = numericScalars): Type {
  return vector(generator.random.pick(scalars), generator.random.pick([1, 1, 1, 2, 3, 4]));
}

export function randomValueType(generator: Generator): Type {
  if (generator.chance(25)) return generator.random.pick(generator.composites);
  return randomVector(generator, ['bool', 'i32', 'u32', ...numericScalars]);
}

export function constant({ language, random }: Generator, type: Type): Value {
  return literal(language, type, (scalar) => randomNumber(random, scalar));
}

/** A value with at most about `depth` levels of operations. */
export function expression(scope: Scope, type: Type, depth: number): Value {
  const { generator } = scope;
  const nested = depth > 0 ? 1 : 0;
  return generator.choose<Value>([
    [scalarCount(type) > 4 ? 1 : 4 - 2 * nested, () => constant(generator, type)],
    [10 - 5 * nested, () => read(scope, type, depth)],
    [2, () => swizzle(scope, type, depth)],
    [20 * nested, () => operation(scope, type, depth)],
    [2 * nested, () => composed(scope, type, depth)],
    [nested, () => extracted(scope, type, depth)],
    [8 * nested, () => callFor(scope, type, depth)],
    [nested, () => atomicValue(scope, type, depth)],
    [generator.isWgsl ? 0 : nested, () => assigned(scope, type, depth)],
  ]);
}

/** A value that is no constant expression. A `let` may still hold a constant, which compilers then fold. */
export function varying(scope: Scope, type: Type, depth: number): Value {
  for (let level = depth; ; level += 0.25) {
    const result = expression(scope, type, Math.floor(level));
    if (!result.isConstant) return result;
  }
}

export function condition(scope: Scope): Value {
  return varying(scope, vector('bool'), scope.generator.between(1, 2));
}

function read(scope: Scope, type: Type, depth: number): Value | undefined {
  const place = findPlace(scope, { accepts: (part) => isSame(part, type), depth });
  return place && { ...place.path, type };
}

function swizzle(scope: Scope, type: Type, depth: number): Value | undefined {
  if (type.kind !== 'vector') return undefined;
  const { random } = scope.generator;
  const size = 2 + random.below(3);
  const source = expression(scope, vector(type.scalar, size), depth - 1);
  const components = Array.from({ length: type.size }, () => 'xyzw'[random.below(size)]).join('');
  return { ...value(type, `$0.${components}`, source), isConstant: source.isConstant };
}

function operation(scope: Scope, type: Type, depth: number): Value | undefined {
  const { generator } = scope;
  const signatures = generator.operations.get(JSON.stringify(type));
  if (!signatures) return undefined;
  const { template, operands, size } = generator.random.pick(generator.random.pick(signatures));
  const values = operands.map((each) => (each.mustVary ? varying : expression)(scope, each.type, depth - 1));
  if (values.every(({ isConstant }) => isConstant)) {
    if (operands[0].type.kind !== 'vector') return undefined;
    values[0] = varying(scope, operands[0].type, depth - 1);
  }
  const types: Record<string, Type> = {
    T: type,
    I: vector('i32', size),
    U: vector('u32', size),
    F: vector('f32', size),
  };
  const text = template
    .replace(/@(\w)/g, (_, letter: string) => generator.spell(types[letter]))
    .replace(/#(\d+)/g, (_, limit: string) => String(generator.random.below(Number(limit))));
  return value(type, text, ...values);
}

function composed(scope: Scope, type: Type, depth: number): Value | undefined {
  const { generator } = scope;
  let parts = partsOf(type);
  if (parts.length === 0) return undefined;
  if (type.kind === 'vector' && generator.chance(60)) {
    const first = generator.random.below(type.size);
    parts = first === 0 ? [parts[0]] : [vector(type.scalar, first), vector(type.scalar, type.size - first)];
  }
  const values = parts.map((part) => expression(scope, part, parts.length > 2 ? 0 : depth - 1));
  return construct(generator.language, type, values);
}

/** A part of a value that is in no variable. */
function extracted(scope: Scope, type: Type, depth: number): Value | undefined {
  const { generator } = scope;
  const whole = generator.random.pick(generator.composites);
  const index = partsOf(whole).findIndex((part) => isSame(part, type));
  if (index < 0) return undefined;
  const source = expression(scope, whole, depth - 1);
  const path = stepInto(scope, source, whole, index, { depth, isInBuffer: true });
  return { ...path, type, isConstant: source.isConstant };
}

/** GLSL's expressions with effects. Their order is open, but glslang fixes it in the SPIR-V that we read. */
function assigned(scope: Scope, type: Type, depth: number): Value | undefined {
  const { generator } = scope;
  const place = findPlace(scope, {
    accepts: (part) => isSame(part, type),
    within: (each) => each.isWritable,
    depth: 0,
  });
  if (!place) return undefined;
  const isInteger = type.kind === 'vector' && (type.scalar === 'i32' || type.scalar === 'u32');
  if (isInteger && generator.chance(60)) return value(type, generator.random.pick(['($0++)', '(--$0)']), place.path);
  return value(type, '($0 = $1)', place.path, expression(scope, type, depth - 1));
}
