import { type Expression, swizzle } from '@shader/emit';
import type { Instruction, Swizzle } from '@shader/ir';
import { isAggregate } from '@shader/types';
import { construct, splat } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { endsInPackedStruct, mayBeTransposed, readMatrices } from './matrix-arrays.js';
import { descend, hasRunTimeIndex, storePart } from './paths.js';

export function lowerConstruct(writer: Writer, { type, args }: Instruction): Expression {
  const { emitter } = writer;
  if (type.kind === 'vector' && args.length === 1 && args[0].type.count === 1)
    return splat(writer, type, emitter.value(args[0]));
  return construct(
    writer,
    type,
    args.map((arg) => (isAggregate(type) ? emitter.initializer(arg) : emitter.value(arg))),
  );
}

/** A part of a minimum-precision value is one too. */
function sourceOf(writer: Writer, { id, args }: Instruction): Expression {
  const source = writer.whole(args[0]);
  if (writer.isNarrow[args[0].id]) writer.isNarrow[id] = true;
  return source;
}

export function lowerExtract(writer: Writer, extract: Instruction): Expression {
  const { type, args } = extract;
  const isMember = mayBeTransposed(writer, type) && endsInPackedStruct(writer, args[0].type, args, 1);
  if (isMember) writer.emitter.snapshot(args[0]);
  const part = descend(writer, sourceOf(writer, extract), args[0].type, args, 1);
  return isMember ? readMatrices(writer, extract, part, !hasRunTimeIndex(extract)) : part;
}

export function lowerSwizzle(writer: Writer, instruction: Swizzle): Expression {
  return swizzle(sourceOf(writer, instruction), instruction.data);
}

export function lowerInsert(writer: Writer, insert: Instruction): Expression {
  const { type, args } = insert;
  const copy = writer.emitter.copyToChange(insert);
  storePart(writer, copy, type, { indices: args, value: args[1], isShared: false }, 2);
  return copy;
}
