// Indices, members and swizzles, of values and of references.
import { type Instruction, Op } from '@shader/ir';
import { isInteger, scalarOrVector, type StructType, type Type, u32, type VectorType, vectorType } from '@shader/types';
import { type Constant, partAt, zeroOf } from '../constants/value.js';
import type { Span } from '../source.js';
import { didYouMean } from '../suggestions.js';
import type { Expression, Word } from '../syntax/ast.js';
import { resolveExpression, resolveValue } from './expressions.js';
import type { Resolver } from './resolver.js';
import { type ExtraType, typeName } from './types.js';
import { computedValue, constantValue, reference, type Value, type View, wholeView } from './value.js';

/** Structs with more members than this get an index of them. */
const fewMembers = 24;

export function dereference({ type, instruction }: Value): Value {
  const { element, space, access } = type as ExtraType;
  return reference(element, instruction as Instruction, wholeView(space, access));
}

function resolveBase(resolver: Resolver, expression: Expression): Value {
  const base = resolveExpression(resolver, expression.left as Expression);
  if (base.type.kind !== 'ptr') return base;
  resolver.requireAllowed('pointer_composite_access', expression, 'access through a pointer');
  return dereference(base);
}

/** A reference to a part of what `base` refers to. */
function descend(base: Value, part: Type, index: Instruction): Value {
  const { space, access, indices } = base.view as View;
  const isComponent = base.type.kind === 'vector';
  return reference(part, base.instruction as Instruction, {
    space,
    access,
    indices: indices.length === 0 ? [index] : [...indices, index],
    isComponent,
    swizzle: undefined,
  });
}

/** The part at an index that is known to be in range. */
function partOfValue(resolver: Resolver, base: Value, part: Type, index: number, span: Span): Value {
  const { constant, view } = base;
  if (constant !== undefined) return constantValue(part, partAt(base.type as Type, constant, index));
  if (view) return descend(base, part, resolver.builder.u32(view.swizzle ? view.swizzle[index] : index));
  return computedValue(
    resolver.add(span, Op.Extract, [base.instruction as Instruction, resolver.builder.u32(index)]),
    base.phase,
  );
}

export function resolveIndex(resolver: Resolver, expression: Expression): Value {
  const base = resolveBase(resolver, expression);
  const { type } = base;
  if (type.kind !== 'array' && type.kind !== 'vector' && type.kind !== 'matrix') {
    return resolver.fail(expression.left as Expression, `a value of type '${typeName(type)}' cannot be indexed`);
  }
  const span = expression.right as Expression;
  const index = resolver.concretize(resolveValue(resolver, span), span);
  if (index.type.kind !== 'scalar' || !isInteger(index.type))
    resolver.fail(span, `an index must be an integer, not '${typeName(index.type)}'`);
  const isBounded = type.count > 0 && !(type.kind === 'array' && type.length);
  if (index.constant === undefined) {
    // A `let` may hold a literal that is out of range. That is no error, and no guard looks at a literal index.
    const literal = index.instruction?.op === Op.Constant ? index.instruction.data : 0;
    const last = isBounded && literal >= type.count && computedValue(resolver.builder.u32(type.count - 1), index.phase);
    return indexLater(resolver, base, last || index, expression);
  }

  const position = index.constant as number;
  if (position >= 0 && (!isBounded || position < type.count))
    return partOfValue(resolver, base, type.element, position, expression);
  if (resolver.skippedDepth === 0) resolver.fail(span, `the index ${position} is out of range for '${typeName(type)}'`);
  return base.constant === undefined
    ? partOfValue(resolver, base, type.element, 0, expression)
    : constantValue(type.element, zeroOf(type.element));
}

/** The part at an index that is no constant. */
function indexLater(resolver: Resolver, base: Value, index: Value, span: Span): Value {
  const { builder } = resolver;
  let position = index.instruction as Instruction;
  if (!base.view) {
    const whole = resolver.instructionOf(resolver.concretize(base, span));
    return computedValue(resolver.addDefined(span, Op.Extract, [whole, position]), Math.max(base.phase, index.phase));
  }
  const { swizzle } = base.view;
  if (swizzle) {
    const components = builder.composite(
      vectorType(u32, swizzle.length),
      swizzle.map((component) => builder.u32(component)),
    );
    position = resolver.addDefined(span, Op.Extract, [components, position]);
  }
  return descend(base, (base.type as VectorType).element, position);
}

export function resolveMember(resolver: Resolver, expression: Expression): Value {
  const base = resolveBase(resolver, expression);
  const { type } = base;
  const { text } = expression.word as Word;
  if (type.kind === 'vector') return resolveSwizzle(resolver, base, type, expression);
  const index = type.kind === 'struct' ? memberIndex(resolver, type, text) : -1;
  if (index >= 0) return partOfValue(resolver, base, (type as StructType).members[index].type, index, expression);
  const names = type.kind === 'struct' ? type.members.map(({ name }) => name) : [];
  return resolver.fail(nameSpan(expression), `'${typeName(type)}' has no member '${text}'`, didYouMean(text, names));
}

function nameSpan({ end, word }: Expression): Span {
  return { start: end - (word as Word).text.length, end };
}

function memberIndex(resolver: Resolver, struct: StructType, name: string): number {
  const { members } = struct;
  if (members.length > fewMembers) {
    let indices = resolver.memberIndices.get(struct);
    if (!indices)
      resolver.memberIndices.set(struct, (indices = new Map(members.map((member, index) => [member.name, index]))));
    return indices.get(name) ?? -1;
  }
  for (let index = 0; index < members.length; index++) if (members[index].name === name) return index;
  return -1;
}

/** The components that a name selects, or none if it is no swizzle. */
function componentsOf(name: string): number[] {
  const letters = 'xyzw'.includes(name[0]) ? 'xyzw' : 'rgba';
  const components = name.length > 4 ? [] : Array.from(name, (letter) => letters.indexOf(letter));
  return components.includes(-1) ? [] : components;
}

function resolveSwizzle(resolver: Resolver, base: Value, type: VectorType, expression: Expression): Value {
  const word = expression.word as Word;
  const components = (word.components ??= componentsOf(word.text));
  let fits = components.length > 0;
  for (const component of components) fits &&= component < type.count;
  if (!fits) resolver.fail(nameSpan(expression), `'${word.text}' is no swizzle of '${typeName(type)}'`);
  if (components.length === 1) return partOfValue(resolver, base, type.element, components[0], expression);

  const result = scalarOrVector(type.element, components.length);
  const { constant, view } = base;
  if (constant !== undefined)
    return constantValue(
      result,
      components.map((component) => (constant as readonly Constant[])[component]),
    );
  if (!view)
    return computedValue(
      resolver.add(expression, Op.Swizzle, [base.instruction as Instruction], undefined, components),
      base.phase,
    );
  const { space, access, indices, swizzle: outer } = view;
  const swizzle = outer ? components.map((component) => outer[component]) : components;
  const selected = reference(result, base.instruction as Instruction, {
    space,
    access,
    indices,
    isComponent: true,
    swizzle,
  });
  return resolver.allows('swizzle_assignment') ? selected : resolver.load(selected, expression);
}
