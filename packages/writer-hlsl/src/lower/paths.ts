// Parts of variables and values that HLSL names directly: `a.b[i].x`.
import { binary, call, type Expression, literal, member, Statement, subscript, swizzle } from '@shader/emit';
import { boundedIndex, constantIndex, Flag, type Instruction, Op, pointeeOf, rootOf } from '@shader/ir';
import { f32, partOf, scalarOf, type Type } from '@shader/types';
import type { Writer } from '../writer.js';
import { assignMatrices, endsInPackedStruct, mayBeTransposed } from './matrix-arrays.js';

/** For a pointer or an `Extract`. */
export function hasRunTimeIndex({ op, args }: Instruction): boolean {
  if (op !== Op.Access && op !== Op.Extract) return false;
  return args.some((index, position) => position > 0 && index.op !== Op.Constant);
}

/** What a pointer to anything but a buffer's contents points to. */
export function pathTo(writer: Writer, pointer: Instruction, base?: Expression): Expression {
  const root = rootOf(pointer);
  base ??= writer.emitter.value(root);
  if (pointer === root) return base;
  if (pointer.type.kind === 'pointer' && pointer.type.space === 'handle')
    return elementOf(writer, base, pointer, pointer.args.length);
  return descend(writer, base, pointeeOf(root), pointer.args, 1);
}

/** The element of an array of resources that a pointer's indices before `end` pick. */
export function elementOf(writer: Writer, base: Expression, pointer: Instruction, end: number): Expression {
  let type = pointeeOf(rootOf(pointer));
  for (let position = 1; position < end; position++) {
    const value = pointer.args[position];
    let index = guardedIndex(writer, type, value);
    if (value.op !== Op.Constant) {
      if (value.op !== Op.Override) writer.requireModel(51, 'a run-time index into an array of resources');
      if (pointer.flags & Flag.NonUniform) index = call('NonUniformResourceIndex', index);
    }
    base = subscript(base, index);
    type = partOf(type, 0) as Type;
  }
  return base;
}

/** The part of `base` that the indices from `start` on lead to. */
export function descend(
  writer: Writer,
  base: Expression,
  type: Type,
  indices: readonly Instruction[],
  start: number,
): Expression {
  for (let position = start; position < indices.length; position++) {
    const index = indices[position];
    base = step(writer, base, type, index);
    type = partAtIndex(type, index);
  }
  return base;
}

function partAtIndex(type: Type, index: Instruction): Type {
  return partOf(type, type.kind === 'struct' ? (constantIndex(index) as number) : 0) as Type;
}

function step(writer: Writer, base: Expression, type: Type, index: Instruction): Expression {
  const constant = boundedIndex(type, index);
  if (constant !== undefined && !hasOverrideLength(type)) return partAt(writer, base, type, constant);
  const chosen = guardedIndex(writer, type, index);
  if (!writer.isFxc || type.kind === 'array' || scalarOf(type) !== f32) return subscript(base, chosen);
  // FXC picks among floats by multiplying the others by zero, so one infinity or NaN would spoil them all.
  const wide = writer.isNarrow[(writer.current as Instruction).id] ? call(writer.types.name(type), base) : base;
  return call('asfloat', subscript(call('asuint', wide), chosen));
}

/** A constant index may lie past the length that the overrides give. */
function hasOverrideLength(type: Type): boolean {
  return type.kind === 'array' && type.length !== undefined;
}

export function partAt(writer: Writer, base: Expression, type: Type, index: number): Expression {
  if (type.kind === 'struct') return member(base, writer.types.struct(type).memberNames[index]);
  return type.kind === 'vector' ? swizzle(base, [index]) : subscript(base, literal(String(index)));
}

export function indexInto(writer: Writer, type: Type, index: Instruction): Expression {
  const constant = boundedIndex(type, index);
  if (constant !== undefined) return literal(String(constant));
  const expression = writer.emitter.value(index);
  return index.type.bits === 32 ? expression : call('uint', expression);
}

/** An index out of range has no defined result, but both compilers refuse a shader in which they can see one. */
export function guardedIndex(writer: Writer, type: Type, index: Instruction): Expression {
  const expression = indexInto(writer, type, index);
  if ((index.op === Op.Constant && !hasOverrideLength(type)) || type.count === 0) return expression;
  const length = type.kind === 'array' ? writer.overrides.lengthOf(type) : type.count;
  if (!writer.folding.mayBeOutside(index, length)) return expression;
  const last = type.kind === 'array' && type.length ? `uint(${writer.types.lengthOf(type)} - 1)` : `${length - 1}u`;
  return call('min', index.type.numeric === 'int' ? call('uint', expression) : expression, literal(last));
}

/** A store to the part of a variable that some indices lead to. */
export interface PartStore {
  readonly indices: readonly Instruction[];
  readonly value: Instruction;
  /** Whether other invocations may write the variable's other parts meanwhile. */
  readonly isShared: boolean;
}

/**
 * FXC cannot store to a component or a column that a run-time index picks, nor to such an element of an array inside a
 * local struct. The first becomes a branch for each part, and the second a store into a copy of the array.
 */
export function storePart(writer: Writer, base: Expression, whole: Type, store: PartStore, start: number): void {
  const { emitter } = writer;
  const { indices, value } = store;
  let type = whole;
  let isInStruct = false;
  for (let position = start; position < indices.length; position++) {
    const index = indices[position];
    if (index.op !== Op.Constant && (type.kind !== 'array' || (isInStruct && writer.isFxc && !store.isShared))) {
      // Either way the path so far is spelled more than once.
      const leading = indices.slice(start, position);
      for (const each of leading) emitter.repeatable(each);
      const part = descend(writer, base, whole, leading, 0);
      return (type.kind === 'array' ? storeByCopy : storeByBranches)(writer, part, type, store, position);
    }
    isInStruct ||= type.kind === 'struct';
    type = partAtIndex(type, index);
  }
  const target = descend(writer, base, whole, indices, start);
  if (mayBeTransposed(writer, type) && value.op !== Op.Zero && endsInPackedStruct(writer, whole, indices, start))
    assignMatrices(writer, target, emitter.repeatable(value), type);
  else emitter.assign(target, emitter.value(value), type);
}

function storeByCopy(writer: Writer, array: Expression, type: Type, store: PartStore, position: number): void {
  const copy = writer.emitter.temporary(type, array);
  storePart(writer, copy, type, store, position);
  writer.emitter.assign(array, copy);
}

function storeByBranches(writer: Writer, base: Expression, type: Type, store: PartStore, position: number): void {
  const { emitter } = writer;
  for (const operand of [...store.indices.slice(position), store.value]) emitter.repeatable(operand);
  const index = indexInto(writer, type, store.indices[position]);
  let otherwise: Statement[] = [];
  for (let part = type.count - 1; part >= 0; part--) {
    const body = emitter.capture(() =>
      storePart(writer, partAt(writer, base, type, part), partOf(type, part) as Type, store, position + 1),
    );
    otherwise =
      part === type.count - 1 ? body : [Statement.if(binary(index, '==', literal(String(part))), body, otherwise)];
  }
  emitter.statements.push(...otherwise);
}
