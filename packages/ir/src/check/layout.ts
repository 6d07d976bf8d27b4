// What the types of buffers must state. The rules are those of Vulkan's scalar layout, which every other one keeps.
import { describeType, isAggregate, sizeOf, type StructType, type Type } from '@shader/types';
import type { LazyMap } from '../lazy.js';
import type { RuleContext } from './context.js';

/** Whether a type states all its offsets and strides. Fails if they are impossible. */
export function hasLayout(context: RuleContext, type: Type, known: LazyMap<StructType, number>): boolean {
  return scalarAlignment(context, type, known) > 0;
}

/** The bytes of a type's widest scalar, or 0 if it has no layout. */
function scalarAlignment(context: RuleContext, type: Type, known: LazyMap<StructType, number>): number {
  if (type.kind === 'atomic') return sizeOf(type);
  if (type.kind === 'struct') {
    let alignment = known.get(type);
    if (alignment === undefined) known.set(type, (alignment = checkMembers(context, type, known)));
    return alignment;
  }
  if (type.kind !== 'array') return type.numeric === undefined || type.numeric === 'bool' ? 0 : type.bits / 8;
  const { stride, element } = type;
  const alignment = stride > 0 ? scalarAlignment(context, element, known) : 0;
  if (alignment === 0) return 0;
  if (stride % alignment !== 0 || stride < leastSize(element))
    context.fail(`an array of ${describeType(element)} cannot have a stride of ${stride}`);
  if (isOpenEnded(element)) context.fail("an array's elements cannot be runtime-sized");
  return alignment;
}

function checkMembers(context: RuleContext, { members }: StructType, known: LazyMap<StructType, number>): number {
  let widest = 1;
  for (let index = 0; index < members.length; index++) {
    const { name, type, offset, matrixStride } = members[index];
    const alignment = offset < 0 ? 0 : scalarAlignment(context, type, known);
    if (alignment === 0) return 0;
    widest = Math.max(widest, alignment);
    const next = index + 1 < members.length ? members[index + 1].offset : -1;
    let problem = '';
    if (offset % alignment !== 0 || matrixStride % alignment !== 0) problem = `is not aligned to ${alignment} bytes`;
    else if (next >= offset && next < offset + leastSize(type)) problem = 'overlaps the next';
    else if (next >= 0 && isOpenEnded(type)) problem = 'is runtime-sized, and so must be the last';
    if (problem) context.fail(`member ${name ? `'${name}'` : index} of a buffer's struct ${problem}`);
  }
  return widest;
}

/** What ends in padding may have its neighbour there. */
function leastSize(type: Type): number {
  return isAggregate(type) || type.kind === 'matrix' ? 0 : sizeOf(type);
}

function isOpenEnded(type: Type): boolean {
  if (type.kind === 'struct') return type.count > 0 && isOpenEnded(type.members[type.count - 1].type);
  return type.kind === 'array' && type.count === 0 && !type.length;
}
