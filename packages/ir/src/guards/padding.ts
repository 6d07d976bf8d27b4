// A store of a whole struct, array or matrix may overwrite the bytes between its parts, so the parts are stored in turn.
import { type ArrayType, partOf, sizeOf, strideOf, type StructType, type Type } from '@shader/types';
import type { Builder } from '../builder.js';
import { addCountedLoop } from '../counted-loop.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { countParts, type Guard, type GuardContext } from './guard.js';

/** Longer arrays are stored by a loop. */
const maxUnrolledElements = 4;

const storeByParts: Guard = {
  rewrite: (context, _, [pointer, value]) => void storeParts(context, pointer, value, new Map()),
};

/** For a store to a storage buffer. */
export function paddingGuard({ args: [, { type }] }: Instruction): Guard | undefined {
  return type.kind !== 'scalar' && type.kind !== 'vector' && hasPadding(type, new Map()) ? storeByParts : undefined;
}

function hasPadding(type: Type, known: Map<StructType, boolean>): boolean {
  if (type.kind === 'matrix') return type.element.count === 3;
  if (type.kind === 'array') return strideOf(type) > sizeOf(type.element) || hasPadding(type.element, known);
  if (type.kind !== 'struct') return false;
  if (!known.has(type)) {
    const filled = type.members.reduce((sum, member) => sum + sizeOf(member.type), 0);
    known.set(type, filled < type.size || type.members.some((member) => hasPadding(member.type, known)));
  }
  return known.get(type) as boolean;
}

function storeParts(
  context: GuardContext,
  pointer: Instruction,
  value: Instruction,
  known: Map<StructType, boolean>,
): void {
  const { builder } = context;
  const { type } = value;
  if (!hasPadding(type, known)) return void builder.store(pointer, value);
  if (needsLoop(type)) {
    const copy = value.op === Op.Zero ? undefined : builder.local(type, value);
    return addCountedLoop(builder, [builder.u32(0), builder.u32(type.count), builder.u32(1)], (counter) => {
      const index = [builder.load(counter)];
      const element = copy ? builder.load(builder.access(copy, index)) : builder.zero(type.element);
      storeParts(context, builder.access(pointer, index), element, known);
    });
  }
  countParts(context, type.count);
  for (let index = 0; index < type.count; index++)
    storeParts(context, builder.access(pointer, [builder.u32(index)]), partAt(builder, value, index), known);
}

/** Arrays inside arrays would multiply. */
function needsLoop(type: Type): type is ArrayType {
  return type.kind === 'array' && (type.count > maxUnrolledElements || (type.count > 1 && type.element.depth > 1));
}

function partAt(builder: Builder, whole: Instruction, index: number): Instruction {
  return whole.op === Op.Zero ? builder.zero(partOf(whole.type, index) as Type) : builder.extract(whole, index);
}
