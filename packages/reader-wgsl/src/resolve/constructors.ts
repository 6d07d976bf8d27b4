// Calls whose name is a type: zero values, conversions and composites.
import { type Instruction, Op } from '@shader/ir';
import {
  isInteger,
  isScalarOrVector,
  type MatrixType,
  partOf,
  scalarOf,
  type ScalarType,
  type Type,
  type VectorType,
} from '@shader/types';
import { convertConstant } from '../constants/conversions.js';
import { type Constant, zeroOf } from '../constants/value.js';
import type { Expression, Word } from '../syntax/ast.js';
import { isConstructible, type Resolver } from './resolver.js';
import { shapedType } from './type-expressions.js';
import { checkTypeLimits } from './type-traits.js';
import { abstractFloat, abstractInt, commonScalar, converts, typeName, type WgslType } from './types.js';
import { computedValue, constantValue, latestPhase, Phase, type Value } from './value.js';

export function construct(resolver: Resolver, type: WgslType, args: Value[], call: Expression): Value {
  if (!isConstructible(type)) return resolver.fail(call, `a value of type '${typeName(type)}' cannot be constructed`);
  if (args.length === 0) return constantValue(type, zeroOf(type));
  const first = args[0].type;
  const isConversion =
    args.length === 1 && type.numeric !== undefined && first.kind === type.kind && first.count === type.count;
  if (isConversion && (type.kind !== 'matrix' || type.element.count === (first as MatrixType).element.count))
    return convertExplicitly(resolver, args[0], type, call);
  if (type.kind === 'scalar') return noConstructor(resolver, args, call);
  if (type.kind === 'vector') return constructVector(resolver, type, args, call);
  if (type.kind === 'matrix' && args.length === type.count * type.element.count)
    return constructFromParts(resolver, type, columnsOf(resolver, type, args, call), call);
  if (args.length !== type.count)
    resolver.fail(
      call,
      `'${typeName(type)}' takes ${type.count} argument${type.count > 1 ? 's' : ''}, not ${args.length}`,
    );
  return constructFromParts(resolver, type, args, call);
}

/** A call of `array`, `vecN` or `matCxR` that leaves the rest of the type to its arguments. */
export function constructInferred(resolver: Resolver, args: Value[], call: Expression): Value {
  const { text } = call.word as Word;
  if (text === 'array') return construct(resolver, inferArray(resolver, args, call), args, call);
  const isMatrix = text[0] === 'm';
  let scalar: ScalarType | undefined = isMatrix ? abstractFloat : abstractInt;
  for (const { type } of args) {
    if (type.numeric === undefined || !scalar) return noConstructor(resolver, args, call);
    // No abstract number converts to a boolean, so that one cannot be the start.
    scalar =
      type === args[0].type && !isMatrix && scalar === abstractInt
        ? scalarOf(type as Type)
        : commonScalar(scalar, scalarOf(type as Type));
  }
  if (!scalar || (isMatrix && args.length === 0)) return noConstructor(resolver, args, call);
  return construct(resolver, shapedType(text, scalar), args, call);
}

function inferArray(resolver: Resolver, args: readonly Value[], call: Expression): Type {
  let element = args[0]?.type ?? noConstructor(resolver, args, call);
  for (const { type } of args) if (converts(element, type)) element = type;
  if (!isConstructible(element))
    return resolver.fail(call, `an array's element cannot be of type '${typeName(element)}'`);
  const array = resolver.types.array(element, args.length);
  checkTypeLimits(resolver, array, call);
  return array;
}

function noConstructor(resolver: Resolver, args: readonly Value[], call: Expression): never {
  return resolver.fail(
    call,
    `'${call.word?.text}' cannot be made of (${args.map(({ type }) => typeName(type)).join(', ')})`,
  );
}

function convertExplicitly(resolver: Resolver, value: Value, type: Type, call: Expression): Value {
  const { constant, phase } = value;
  const from = value.type as Type;
  if (from === type) return value;
  if (constant !== undefined) return resolver.evaluate(call, type, () => convertConstant(constant, from, type));
  const operand = value.instruction as Instruction;
  if (type.kind === 'matrix') {
    const columns = Array.from({ length: type.count }, (_, index) =>
      resolver.add(
        call,
        Op.Convert,
        [resolver.add(call, Op.Extract, [operand, resolver.builder.u32(index)])],
        type.element,
      ),
    );
    return computedValue(resolver.add(call, Op.Construct, columns, type), phase);
  }
  const saturates = from.numeric === 'float' && isInteger(type);
  return computedValue(
    saturates
      ? resolver.addDefined(call, Op.Convert, [operand], type)
      : resolver.add(call, Op.Convert, [operand], type),
    phase,
  );
}

/** `first` is the index of the first of `args` among the call's arguments. */
function constructVector(resolver: Resolver, type: VectorType, args: Value[], call: Expression, first = 0): Value {
  let count = 0;
  for (let index = 0; index < args.length; index++) {
    const given = args[index].type as Type;
    if (!isScalarOrVector(given)) noConstructor(resolver, args, call);
    count += given.count;
    args[index] = resolver.convert(
      args[index],
      resolver.types.withScalar(given, type.element),
      call.args[first + index],
      'a component',
    );
  }
  if (count !== type.count && count !== 1)
    resolver.fail(call, `'${typeName(type)}' takes ${type.count} components, not ${count}`);
  const phase = latestPhase(args);
  if (phase !== Phase.Constant) return computedValue(addConstruct(resolver, type, args, call), phase);
  const components: Constant[] = [];
  for (const { constant } of args) {
    if (typeof constant === 'object') components.push(...constant);
    else components.push(constant as Constant);
  }
  while (components.length < type.count) components.push(components[0]);
  return constantValue(type, components);
}

function columnsOf(
  resolver: Resolver,
  { count, element }: MatrixType,
  args: readonly Value[],
  call: Expression,
): Value[] {
  if (args.some(({ type }) => type.kind !== 'scalar')) noConstructor(resolver, args, call);
  return Array.from({ length: count }, (_, column) => {
    const first = column * element.count;
    return constructVector(resolver, element, args.slice(first, first + element.count), call, first);
  });
}

function constructFromParts(resolver: Resolver, type: Type, parts: Value[], call: Expression): Value {
  const what = type.kind === 'struct' ? 'this member' : type.kind === 'array' ? 'an element' : 'a column';
  for (let index = 0; index < parts.length; index++)
    parts[index] = resolver.convert(parts[index], partOf(type, index) as Type, call.args[index], what);
  const phase = latestPhase(parts);
  if (phase !== Phase.Constant) return computedValue(addConstruct(resolver, type, parts, call), phase);
  return constantValue(
    type,
    parts.map(({ constant }) => constant as Constant),
  );
}

function addConstruct(resolver: Resolver, type: Type, parts: readonly Value[], call: Expression): Instruction {
  return resolver.add(call, Op.Construct, resolver.instructionsOf(parts), type);
}
