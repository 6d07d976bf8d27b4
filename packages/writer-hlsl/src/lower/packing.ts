// Whether HLSL's own packing of constant buffers can put every part of a type at its offset. There, arrays, matrices
// and structs start a 16-byte register, as does each element and each matrix vector; a vector never straddles two; and
// what follows may use the rest of the last register.
import type { LazyMap } from '@shader/ir';
import {
  type MatrixLayout,
  matrixStrideOf,
  type Member,
  roundUp,
  strideOf,
  type StructType,
  type Type,
} from '@shader/types';

export const registerSize = 16;

/** The bytes from a type's start to the end of its last scalar. */
export function extentOf(type: Type, layout: MatrixLayout): number {
  switch (type.kind) {
    case 'matrix': {
      const [vectors, width] = layout.rowMajor ? [type.element.count, type.count] : [type.count, type.element.count];
      return (vectors - 1) * matrixStrideOf(type, layout) + (width * type.bits) / 8;
    }
    case 'array':
      return Math.max(type.count - 1, 0) * strideOf(type) + extentOf(type.element, layout);
    case 'struct': {
      let last = type.members[0];
      for (const member of type.members) if (member.offset > last.offset) last = member;
      return last ? last.offset + extentOf(last.type, last) : 0;
    }
    default:
      return (type.count * type.bits) / 8;
  }
}

/** `known` remembers the answer for each struct, since one can be shared many times over. */
export function canPack(
  type: Type,
  offset: number,
  layout: MatrixLayout,
  known: LazyMap<StructType, boolean>,
): boolean {
  if (type.kind === 'scalar' || type.kind === 'vector') {
    const size = extentOf(type, layout);
    // `packoffset` counts in words, and 16-bit types would share them.
    return type.bits >= 32 && offset % (type.bits / 8) === 0 && (offset % registerSize) + size <= registerSize;
  }
  if (offset % registerSize !== 0) return false;
  if (type.kind === 'matrix') return type.bits === 32 && matrixStrideOf(type, layout) === registerSize;
  if (type.kind === 'array') {
    return (
      canPack(type.element, 0, layout, known) &&
      strideOf(type) === roundUp(extentOf(type.element, layout), registerSize)
    );
  }
  if (type.kind !== 'struct') return false;
  if (!known.has(type)) known.set(type, type.count > 0 && canPackMembers(type.members, known));
  return known.get(type) as boolean;
}

/** A larger gap would take more padding than is pleasant to read. */
const maxGap = 256;

/** A struct has no `packoffset`, so its members must be in order, and padding fills the gaps. */
function canPackMembers(members: readonly Member[], known: LazyMap<StructType, boolean>): boolean {
  let end = 0;
  for (const member of members) {
    const { offset, type } = member;
    if (offset < end || offset - end > maxGap || !canPack(type, offset, member, known)) return false;
    end = offset + extentOf(type, member);
  }
  return true;
}

/** For each member of a struct that can be packed, the widths of the vectors of words that must come before it. */
export function paddingBefore({ members }: StructType): number[][] {
  let end = 0;
  return members.map((member) => {
    const { offset, type } = member;
    const size = extentOf(type, member);
    const isWordPacked = type.kind === 'scalar' || type.kind === 'vector';
    const startsRegister = !isWordPacked || (end % registerSize) + size > registerSize;
    const widths = [];
    if (offset !== (startsRegister ? roundUp(end, registerSize) : end)) {
      for (let at = end; at < offset; at = roundUp(at + 1, registerSize)) {
        widths.push((Math.min(offset, roundUp(at + 1, registerSize)) - at) / 4);
      }
    }
    end = offset + size;
    return widths;
  });
}
