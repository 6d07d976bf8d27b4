// DXC assigns a whole array of matrices by copying its bytes, even if the two sides differ in majorness. That transposes
// each matrix, with no message. Members in constant buffers state their majorness and nothing else does, so an array
// goes into or out of such a member one matrix at a time.
import {
  addElementLoop,
  countParts,
  type Expression,
  literal,
  maxInlineLength,
  needsLoop,
  Precedence,
  subscript,
} from '@shader/emit';
import { forEachInstruction, type Instruction, Op } from '@shader/ir';
import { type Type, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';

/** Whether DXC may transpose a value of this type when it is assigned. */
export function mayBeTransposed(writer: Writer, type: Type): boolean {
  return type.kind === 'array' && !writer.isFxc && withoutArrays(type).kind === 'matrix';
}

/** Whether the innermost struct on a path states the majorness of its members. */
export function endsInPackedStruct(
  writer: Writer,
  type: Type,
  indices: readonly Instruction[],
  start: number,
): boolean {
  let isPacked = false;
  for (const index of indices.slice(start)) {
    if (type.kind === 'struct') {
      isPacked = writer.types.packedStructs.has(type);
      type = type.members[index.data as number].type;
    } else if (type.kind === 'array') type = type.element;
  }
  return isPacked;
}

export function assignMatrices(writer: Writer, target: Expression, source: Expression, type: Type): void {
  if (type.kind !== 'array') return writer.emitter.assign(target, source);
  const assign = (index: Expression): void =>
    assignMatrices(writer, subscript(target, index), subscript(source, index), type.element);
  if (needsLoop(type)) addElementLoop(writer, type, assign);
  else for (let index = 0, count = countParts(writer, type); index < count; index++) assign(literal(String(index)));
}

/**
 * The text for `value`, which is read from a member. Code that only picks matrices out of it needs no copy, if the member
 * `isFixed`, so that the emitter has no cause to make one.
 */
export function readMatrices(writer: Writer, value: Instruction, member: Expression, isFixed: boolean): Expression {
  if (member.precedence === Precedence.List) return member;
  const staysInline = isFixed && !value.name && member.isSimple && member.text.length <= maxInlineLength;
  if (staysInline && !(writer.wholeMatrixArrays ??= findWholeUses(writer)).has(value)) return member;
  const copy = writer.emitter.temporary(value.type, writer.zero(value.type));
  assignMatrices(writer, copy, member, value.type);
  return copy;
}

function findWholeUses(writer: Writer): Set<Instruction> {
  const used = new Set<Instruction>();
  const visit = ({ op, type, args }: Instruction): void => {
    if (op === Op.Extract && type.kind !== 'array') return;
    for (const arg of args) if (mayBeTransposed(writer, arg.type)) used.add(arg);
  };
  for (const { body } of writer.module.functions) forEachInstruction(body, visit);
  return used;
}

/** A part of the list that makes a struct: the matrices one by one, if it is an array of them that is not spelled out. */
export function listMatrices(writer: Writer, part: Expression, type: Type): Expression[] {
  if (type.kind !== 'array' || !mayBeTransposed(writer, type) || part.precedence !== Precedence.Postfix) return [part];
  if (type.length) writer.unsupported('safe way to put an array of matrices of specialisable length in this struct');
  return Array.from({ length: countParts(writer, type) }, (_, index) =>
    listMatrices(writer, subscript(part, literal(String(index))), type.element),
  ).flat();
}
