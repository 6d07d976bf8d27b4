// Keeps each index inside its array, matrix or vector. The clamp is unsigned, so a negative index picks the last part.
import { type ArrayType, isInteger, partOf, strideOf, type Type, u32, withNumeric } from '@shader/types';
import { isWithin } from '../analysis/ranges.js';
import type { Builder } from '../builder.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { constantIndex, isGlobalVariable, pointeeOf } from '../values.js';
import { type Guard, type GuardContext, type Knowledge, unsignedAs } from './guard.js';

const addressSpaceSize = 0x1_0000_0000;

const clampedIndices: Guard = {
  rewrite(context, original, args) {
    const clamped = args.slice();
    let type = indexedType(original);
    for (let position = firstIndex(original); position < args.length; position++) {
      if (!isSafe(context, original, position, type)) clamped[position] = clamp(context, clamped, position, type);
      type = partAt(type, args[position]);
    }
    return context.builder.add(original.op, clamped);
  },
};

/** For an `Access`, `Extract` or `Insert`. */
export function indexGuard(knowledge: Knowledge, instruction: Instruction): Guard | undefined {
  const { args } = instruction;
  let type = indexedType(instruction);
  for (let position = firstIndex(instruction); position < args.length; position++) {
    if (!isSafe(knowledge, instruction, position, type)) return clampedIndices;
    type = partAt(type, args[position]);
  }
  return undefined;
}

function indexedType({ op, args }: Instruction): Type {
  return op === Op.Access ? pointeeOf(args[0]) : args[0].type;
}

function firstIndex({ op }: Instruction): number {
  return op === Op.Insert ? 2 : 1;
}

function partAt(type: Type, index: Instruction): Type {
  return partOf(type, type.kind === 'struct' ? (constantIndex(index) as number) : 0) as Type;
}

function isSafe({ ranges, target }: Knowledge, { args }: Instruction, position: number, type: Type): boolean {
  if (type.kind === 'struct') return true;
  const range = ranges.of(args[position]);
  if (type.kind !== 'array' || (type.count > 0 && !type.length)) return isWithin(range, 0, type.count - 1);
  const length = type.length as Instruction | undefined;
  // Every array has a first element.
  if (isWithin(range, 0, length ? Math.max(ranges.of(length).min - 1, 0) : 0)) return true;
  const limit = range.min >= 0 ? withoutCast(ranges.limitOf(args[position])) : undefined;
  if (length) return limit === withoutCast(length);
  if (limit?.op === Op.ArrayLength && isPathTo(limit.args[0], args, position)) return true;
  const offset = target.boundsBuffers ? offsetInBuffer(args, position) : undefined;
  if (offset === undefined) return false;
  // With nothing before the array, and a stride that divides 2^32, an address that wraps is still an element's.
  return (offset === 0 && addressSpaceSize % strideOf(type) === 0) || isWithin(range, 0, lastAddressable(type, offset));
}

function withoutCast(value: Instruction | undefined): Instruction | undefined {
  const isCast = value?.op === Op.Bitcast || value?.op === Op.Convert;
  return isCast && isInteger(value.args[0].type) && value.args[0].type.bits === value.type.bits ? value.args[0] : value;
}

/** Whether a pointer is the one that the operands of an access before `end` make. */
function isPathTo(pointer: Instruction, args: readonly Instruction[], end: number): boolean {
  if (pointer.op !== Op.Access) return end === 1 && pointer === args[0];
  return pointer.args.length === end && pointer.args.every((arg, position) => arg === args[position]);
}

/** Where a runtime-sized array starts, if that is known: it is not behind a parameter. */
function offsetInBuffer(args: readonly Instruction[], end: number): number | undefined {
  if (!isGlobalVariable(args[0]) || args[0].type.space !== 'storage') return undefined;
  let offset = 0;
  let type = pointeeOf(args[0]);
  for (let position = 1; position < end; position++) {
    if (type.kind !== 'struct') return undefined;
    offset += type.members[constantIndex(args[position]) as number].offset;
    type = partAt(type, args[position]);
  }
  return offset;
}

/** The last element whose address does not wrap around to the buffer's other members. */
function lastAddressable(array: ArrayType, offset: number): number {
  return Math.max(Math.floor((addressSpaceSize - offset) / strideOf(array)) - 1, 0);
}

function clamp(context: GuardContext, args: readonly Instruction[], position: number, type: Type): Instruction {
  const { builder, clamps } = context;
  const index = args[position];
  const last = lastIndex(context, args, position, type);
  if (index.op === Op.Constant && last.op === Op.Constant) return last;
  // A compound assignment takes the same element twice.
  const latest = clamps.get(index);
  if (latest?.args[1] === last && builder.isVisible(latest)) return latest;
  const bound = unsignedAs(builder, last, index.type.bits > 32 ? withNumeric(index.type, 'uint') : u32);
  const clamped = builder.add(Op.Min, [unsignedAs(builder, index, bound.type), bound]);
  clamps.set(index, clamped);
  return clamped;
}

function lastIndex(
  { builder, target }: GuardContext,
  args: readonly Instruction[],
  end: number,
  type: Type,
): Instruction {
  if (type.kind !== 'array' || (type.count > 0 && !type.length)) return builder.u32(type.count - 1);
  if (type.length) return oneLess(builder, unsignedAs(builder, type.length as Instruction, u32));
  const offset = target.boundsBuffers ? offsetInBuffer(args, end) : undefined;
  if (offset !== undefined) return builder.u32(lastAddressable(type, offset));
  return oneLess(builder, builder.add(Op.ArrayLength, [builder.access(args[0], args.slice(1, end))]));
}

function oneLess(builder: Builder, count: Instruction): Instruction {
  return builder.add(Op.Subtract, [count, builder.u32(1)]);
}
