// Without the uniformBufferStandardLayout feature, Vulkan wants every array element, matrix column and struct of a
// uniform buffer to start a 16-byte register, and nothing to follow one of those in its last register.
import {
  type MatrixLayout,
  matrixStrideOf,
  naturalMatrixLayout,
  roundUp,
  sizeOf,
  type StructType,
  type Type,
} from '@shader/types';
import { Flag } from '../enums.js';
import type { GlobalVariable } from '../instruction.js';

export const registerSize = 16;

/** Picks the uniform buffers that break the rules, of a source that promises to need no such feature. */
export function extendedAlignmentBreakers(): (variable: GlobalVariable) => boolean {
  let rules: UniformRules | undefined;
  return ({ type, flags }) =>
    type.space === 'uniform' && (flags & Flag.Defined) !== 0 && !(rules ??= new UniformRules()).allow(type.element);
}

class UniformRules {
  /** For each struct's id, since structs can be shared many times over. */
  private readonly known: (boolean | undefined)[] = [];

  /** Whether a type with WGSL's alignments keeps the rules, if it starts a register itself. */
  allow(type: Type, layout: MatrixLayout = naturalMatrixLayout): boolean {
    switch (type.kind) {
      case 'matrix':
        return matrixStrideOf(type, layout) % registerSize === 0;
      case 'array':
        return type.stride % registerSize === 0 && this.allow(type.element, layout);
      case 'struct':
        return (this.known[type.id] ??= this.allowMembers(type));
      default:
        return true;
    }
  }

  private allowMembers({ members }: StructType): boolean {
    let firstFree = 0;
    for (const member of members) {
      const { type, offset } = member;
      if (offset < firstFree) return false;
      if (type.kind === 'scalar' || type.kind === 'vector') continue;
      if (offset % registerSize !== 0 || !this.allow(type, member)) return false;
      firstFree = roundUp(offset + sizeOf(type, member), registerSize);
    }
    return true;
  }
}
