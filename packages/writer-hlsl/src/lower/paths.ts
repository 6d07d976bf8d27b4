// Parts of variables and values that HLSL names directly: `a.b[i].x`.
import { binary, call, type Expression, literal, member, Statement, subscript, swizzle } from '@shader/emit';
import { boundedIndex, constantIndex, Flag, type Instruction, Op, pointeeOf, rootOf } from '@shader/ir';
import { partOf, type Type } from '@shader/types';
import type { Writer } from '../writer.js';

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
    let index = indexInto(writer, type, value);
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
    type = partOf(type, type.kind === 'struct' ? (constantIndex(index) as number) : 0) as Type;
  }
  return base;
}

function step(writer: Writer, base: Expression, type: Type, index: Instruction): Expression {
  const constant = boundedIndex(type, index);
  return constant === undefined
    ? subscript(base, indexInto(writer, type, index))
    : partAt(writer, base, type, constant);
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
export function storePart(writer: Writer, base: Expression, type: Type, store: PartStore, start: number): void {
  const { emitter } = writer;
  const { indices, value } = store;
  let isInStruct = false;
  for (let position = start; position < indices.length; position++) {
    const index = indices[position];
    if (index.op !== Op.Constant) {
      if (type.kind !== 'array') return storeByBranches(writer, base, type, store, position);
      if (isInStruct && writer.isFxc && !store.isShared) {
        const copy = emitter.temporary(type, base);
        storePart(writer, copy, type, store, position);
        return emitter.assign(base, copy);
      }
    }
    isInStruct ||= type.kind === 'struct';
    base = step(writer, base, type, index);
    type = partOf(type, type.kind === 'struct' ? (constantIndex(index) as number) : 0) as Type;
  }
  emitter.assign(base, emitter.value(value), type);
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
