// What the types of buffers must state. The rules are those of Vulkan's scalar layout, which every other one keeps.
import {
  describeType,
  isRuntimeSized,
  type MatrixLayout,
  type Member,
  sizeOf,
  type StructType,
  type Type,
} from '@shader/types';
import type { LazyMap } from '../lazy.js';
import { sortList } from '../sort.js';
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
  if (isRuntimeSized(element)) context.fail("an array's elements cannot be runtime-sized");
  return alignment;
}

function checkMembers(context: RuleContext, { members }: StructType, known: LazyMap<StructType, number>): number {
  let widest = 1;
  for (let index = 0; index < members.length; index++) {
    const { type, offset, matrixStride } = members[index];
    const alignment = offset < 0 ? 0 : scalarAlignment(context, type, known);
    if (alignment === 0) return 0;
    widest = Math.max(widest, alignment);
    let problem = '';
    if (offset % alignment !== 0 || matrixStride % alignment !== 0) problem = `is not aligned to ${alignment} bytes`;
    else if (members[index + 1]?.offset >= 0 && isRuntimeSized(type))
      problem = 'is runtime-sized, and so must be the last';
    if (problem) failAt(context, members, index, problem);
  }
  checkOverlaps(context, members);
  return widest;
}

function checkOverlaps(context: RuleContext, members: readonly Member[]): void {
  const inOrder = sortList(members.slice(), (a, b) => a.offset - b.offset);
  for (let index = 1; index < inOrder.length; index++) {
    const member = inOrder[index - 1];
    if (isRuntimeSized(member.type) || inOrder[index].offset < member.offset + leastSize(member.type, member))
      failAt(context, members, members.indexOf(member), 'overlaps the next');
  }
}

function failAt(context: RuleContext, members: readonly Member[], index: number, problem: string): void {
  const { name } = members[index];
  context.fail(`member ${name ? `'${name}'` : index} of a buffer's struct ${problem}`);
}

/** A size without the padding at the end, where a neighbour may stand. An override's length counts as 1. */
function leastSize(type: Type, layout?: MatrixLayout): number {
  if (type.kind === 'array')
    return type.stride * (type.length ? 0 : Math.max(type.count - 1, 0)) + leastSize(type.element, layout);
  if (type.kind === 'struct') {
    const last = type.members.at(-1);
    return last ? last.offset + leastSize(last.type, last) : 0;
  }
  if (type.kind !== 'matrix') return sizeOf(type);
  const [count, width] = layout?.rowMajor ? [type.element.count, type.count] : [type.count, type.element.count];
  const bytes = (width * type.bits) / 8;
  return Math.max(layout?.matrixStride ?? 0, bytes) * (count - 1) + bytes;
}
