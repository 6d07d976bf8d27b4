// Overloads, and which of them a call means. No two overloads of a function take arguments of the same shapes, so the
// ranks of conversions only decide what `T` stands for.
import {
  bool,
  f16,
  f32,
  i32,
  scalarOf,
  scalarOrVector,
  type ScalarType,
  type Type,
  u32,
  voidType,
} from '@shader/types';
import { isConstructible } from '../resolve/resolver.js';
import {
  abstractFloat,
  abstractInt,
  commonScalar,
  converts,
  isAbstract,
  scalarConverts,
  typeName,
  type WgslType,
  type WgslTypes,
} from '../resolve/types.js';
import type { Value } from '../resolve/value.js';

/** The parameters that take more than one type. */
export enum Generic {
  /** A type of the overload's domain. */
  T,
  /** The scalar in `T`. */
  S,
  /** Booleans in the shape of `T`. */
  Conditions,
  /** Signed integers in the shape of `T`, which are abstract only if it is. */
  Exponents,
  /** So many i32s or u32s, whatever the other parameters are. */
  Integer,
  Integer2,
  Integer3,
  /** A pointer that can write an `atomic<T>`. */
  AtomicPointer,
  RuntimeArrayPointer,
  /** A pointer to workgroup memory that can be read in one piece. */
  WorkgroupPointer,
}

export type Pattern = Generic | WgslType;

export type Shape = 'scalar' | 'vector' | 'scalar or vector' | 'vec3' | 'matrix' | 'square matrix';

/** What `T` may stand for. */
export interface Domain {
  readonly shape: Shape;
  /** In the order in which an abstract number prefers them. */
  readonly scalars: readonly ScalarType[];
}

export interface Overload {
  readonly names: readonly string[];
  readonly parameters: readonly Pattern[];
  readonly domain: Domain | undefined;
}

export const floats = [abstractFloat, f32, f16];
export const integers = [i32, u32];
export const numbers = [abstractInt, i32, u32, abstractFloat, f32, f16];

export function domain(scalars: readonly ScalarType[], shape: Shape = 'scalar or vector'): Domain {
  return { shape, scalars };
}

export function overload(names: readonly string[], parameters: readonly Pattern[], of?: Domain): Overload {
  return { names, parameters, domain: of };
}

/** An overload whose parameters are all of type `T`. */
export function alike(of: Domain, ...names: string[]): Overload {
  return overload(names, new Array<Pattern>(names.length).fill(Generic.T), of);
}

/**
 * What `T` stands for if an overload takes these arguments, or void if it has no `T`. Only a call whose arguments are
 * all constant keeps them abstract.
 */
export function match(
  types: WgslTypes,
  candidate: Overload,
  args: readonly Value[],
  isConstant: boolean,
): Type | undefined {
  const { parameters } = candidate;
  if (args.length !== parameters.length) return undefined;
  const generic = candidate.domain ? infer(types, parameters, candidate.domain, args, isConstant) : voidType;
  if (!generic) return undefined;
  for (let index = 0; index < args.length; index++) {
    const { type } = args[index];
    const wanted = parameterType(parameters[index], generic, type);
    if (!wanted || !converts(type, wanted)) return undefined;
  }
  return generic;
}

function infer(
  types: WgslTypes,
  parameters: readonly Pattern[],
  { shape, scalars }: Domain,
  args: readonly Value[],
  mayBeAbstract: boolean,
): Type | undefined {
  let model: Type | undefined;
  let common: ScalarType | undefined;
  for (let index = 0; index < args.length; index++) {
    const pattern = parameters[index];
    const { type } = args[index];
    if (pattern === Generic.T || pattern === Generic.S) {
      if (type.numeric === undefined) return undefined;
      common = common ? commonScalar(common, scalarOf(type)) : scalarOf(type);
      if (!common) return undefined;
      model ??= type;
    } else if (pattern === Generic.AtomicPointer) {
      return type.kind === 'ptr' && type.element.kind === 'atomic' ? type.element.element : undefined;
    } else if (pattern === Generic.Exponents) mayBeAbstract &&= isAbstract(type);
  }
  if (!model || !common || !hasShape(model, shape)) return undefined;
  for (const scalar of scalars) {
    if (scalarConverts(common, scalar) && (mayBeAbstract || !isAbstract(scalar)))
      return types.withScalar(model, scalar);
  }
  return undefined;
}

function hasShape(type: Type, shape: Shape): boolean {
  switch (shape) {
    case 'scalar or vector':
      return type.kind !== 'matrix';
    case 'vec3':
      return type.kind === 'vector' && type.count === 3;
    case 'square matrix':
      return type.kind === 'matrix' && type.count === type.element.count;
    default:
      return type.kind === shape;
  }
}

/** The type that a parameter has for an argument of type `given`, or undefined if it has none. */
export function parameterType(pattern: Pattern, generic: Type, given: WgslType): WgslType | undefined {
  if (typeof pattern === 'object') return pattern;
  switch (pattern) {
    case Generic.T:
      return generic;
    case Generic.S:
      return scalarOf(generic);
    case Generic.Conditions:
      return scalarOrVector(bool, generic.count);
    case Generic.Exponents:
      return scalarOrVector(isAbstract(generic) ? abstractInt : i32, generic.count);
    case Generic.Integer:
    case Generic.Integer2:
    case Generic.Integer3:
      return scalarOrVector(given.numeric === 'uint' ? u32 : i32, pattern - Generic.Integer + 1);
    default:
      return takesPointer(pattern, given) ? given : undefined;
  }
}

function takesPointer(pattern: Generic, given: WgslType): boolean {
  if (given.kind !== 'ptr') return false;
  const { element, space, access } = given;
  if (pattern === Generic.RuntimeArrayPointer) return element.kind === 'array' && element.count === 0;
  if (pattern === Generic.WorkgroupPointer)
    return space === 'workgroup' && (element.kind === 'atomic' || isConstructible(element));
  return access === 'read_write' && (space === 'storage' || space === 'workgroup');
}

const genericNames: Readonly<Record<Generic, string>> = {
  [Generic.T]: 'T',
  [Generic.S]: "T's scalar",
  [Generic.Conditions]: "bool in T's shape",
  [Generic.Exponents]: "i32 in T's shape",
  [Generic.Integer]: 'i32 or u32',
  [Generic.Integer2]: 'vec2<i32 or u32>',
  [Generic.Integer3]: 'vec3<i32 or u32>',
  [Generic.AtomicPointer]: 'ptr<storage or workgroup, atomic<T>, read_write>',
  [Generic.RuntimeArrayPointer]: 'a pointer to a runtime-sized array',
  [Generic.WorkgroupPointer]: 'ptr<workgroup, a constructible or atomic type>',
};

/** An overload as messages show it. */
export function describeOverload(name: string, { names, parameters, domain: of }: Overload): string {
  const list = parameters.map(
    (pattern, index) => `${names[index]}: ${typeof pattern === 'object' ? typeName(pattern) : genericNames[pattern]}`,
  );
  const signature = `${name}(${list.join(', ')})`;
  if (!of) return signature;
  const choices = of.scalars.filter((scalar) => !isAbstract(scalar)).map(typeName);
  const scalars = choices.join(', ').replace(/, (\w+)$/, ' or $1');
  return `${signature}, where T is ${of.shape === 'scalar' ? '' : `a ${of.shape} of `}${scalars}`;
}
