// Values that are put together, taken apart or chosen between.
import {
  bracketed,
  call,
  closed,
  type Expression,
  literal,
  member,
  Statement,
  subscript,
  swizzle,
  vector,
} from '@shader/emit';
import { boundedIndex, type Instruction, type Swizzle } from '@shader/ir';
import { isScalarOrVector, partOf, type Type } from '@shader/types';
import { indexLiteral, splat } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { late, type Lowering, operand, operands } from './operands.js';
import { depthOf } from './textures.js';
import { checkConstructor } from './tint-limits.js';

/** A constant index that is in range, or the text of any other. */
export type Index = number | Expression;

export function indexInto(writer: Writer, type: Type, index: Instruction): Index {
  const constant = boundedIndex(type, index);
  if (constant === undefined) return late(writer, index);
  // WGSL checks a constant against the length that the overrides give.
  const isUnchecked = constant > 0 && type.kind === 'array' && type.length !== undefined;
  return isUnchecked ? late(writer, index) : constant;
}

export function indexText(index: Index): Expression {
  return typeof index === 'number' ? literal(indexLiteral(index)) : index;
}

/** A part of a value, or of memory that holds values as they are. */
export function partText(writer: Writer, whole: Expression, type: Type, index: Index): Expression {
  if (type.kind === 'struct') return member(whole, writer.types.memberNames(type)[index as number]);
  return type.kind === 'vector' && typeof index === 'number'
    ? swizzle(whole, [index])
    : subscript(whole, indexText(index));
}

export function pathText(
  writer: Writer,
  whole: Expression,
  type: Type,
  indices: readonly Instruction[],
  first: number,
): Expression {
  for (let position = first; position < indices.length; position++) {
    const index = indexInto(writer, type, indices[position]);
    whole = partText(writer, whole, type, index);
    type = partOf(type, typeof index === 'number' ? index : 0) as Type;
  }
  return whole;
}

export function construct(writer: Writer, type: Type, parts: readonly Expression[]): Expression {
  const name = writer.types.name(type);
  checkConstructor(writer, type);
  if (type.kind !== 'vector') return closed(bracketed(`${name}(`, parts, ')'));
  return parts.length === 1 ? call(name, parts[0]) : vector(name, parts);
}

export const lowerConstruct: Lowering = (writer, { type, args }) =>
  type.kind === 'vector' && args.length === 1 && args[0].type.kind === 'scalar'
    ? splat(writer.types.name(type), operand(writer, args[0]))
    : construct(writer, type, operands(writer, args));

export const lowerExtract: Lowering = (writer, { args }) => {
  const whole = writer.emitter.value(args[0]);
  const depth = depthOf(whole);
  return depth && boundedIndex(args[0].type, args[1]) === 0 ? depth : pathText(writer, whole, args[0].type, args, 1);
};

export const lowerSwizzle: Lowering = (writer, instruction) =>
  swizzle(writer.emitter.value(instruction.args[0]), (instruction as Swizzle).data);

export const lowerInsert: Lowering = (writer, insert) => {
  const { emitter } = writer;
  const { type, args } = insert;
  const copy = emitter.copyToChange(insert);
  emitter.assign(pathText(writer, copy, type, args, 2), emitter.value(args[1]));
  return copy;
};

export const lowerSelect: Lowering = (writer, { type, args: [condition, ifTrue, ifFalse] }) => {
  const { emitter } = writer;
  if (isScalarOrVector(type))
    return call('select', operand(writer, ifFalse), operand(writer, ifTrue), operand(writer, condition));
  const [test, chosen] = [emitter.value(condition), emitter.unconditional(ifTrue)];
  const result = emitter.temporary(type, emitter.value(ifFalse));
  emitter.statements.push(
    Statement.if(
      test,
      emitter.capture(() => emitter.assign(result, chosen)),
    ),
  );
  return result;
};

/** A switch with a case for each of the first `count` indices. The last also takes any index that is out of range. */
export function addSwitch({ emitter }: Writer, index: Expression, count: number, write: (index: number) => void): void {
  const cases = Array.from({ length: count }, (_, each) =>
    Statement.compound(
      each < count - 1 ? `case ${each}` : 'default',
      emitter.capture(() => write(each)),
    ),
  );
  emitter.statements.push(Statement.compound(`switch (${index.text})`, cases));
}
