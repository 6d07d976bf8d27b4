import type { Instruction } from '@shader/ir';
import type { AddressSpace } from '@shader/types';
import type { Constant } from '../constants/value.js';
import type { Access, WgslType } from './types.js';

/** When an expression is evaluated, earliest first. */
export enum Phase {
  Constant,
  Override,
  Runtime,
}

/** The memory that a reference or a pointer is to. */
export interface View {
  readonly space: AddressSpace;
  readonly access: Access;
  /** The indices that lead on from the value's `instruction`. They become one `Access` when the memory is used. */
  readonly indices: readonly Instruction[];
  /** Whether it is one component of a vector, which has no address. */
  readonly isComponent: boolean;
  /** For several components of a vector, those components. `indices` then lead to the vector. */
  readonly swizzle: readonly number[] | undefined;
}

/**
 * What an expression gives.
 * - A constant has `constant`, and gets an instruction only if code needs one.
 * - A reference has a `view`, and its `type` is the store type.
 * - A pointer's instruction is the IR's pointer, and a texture's or a sampler's points to its variable or parameter.
 */
export class Value {
  /** Of an IR constant, this only saves making it again. */
  instruction: Instruction | undefined;

  constructor(
    readonly type: WgslType,
    readonly phase: Phase,
    readonly constant: Constant | undefined,
    instruction: Instruction | undefined,
    readonly view: View | undefined,
  ) {
    this.instruction = instruction;
  }
}

export function constantValue(type: WgslType, constant: Constant): Value {
  return new Value(type, Phase.Constant, constant, undefined, undefined);
}

/** The result of an instruction. Its type is the instruction's unless the IR does not have that type. */
export function computedValue(instruction: Instruction, phase: Phase, type: WgslType = instruction.type): Value {
  return new Value(type, phase, undefined, instruction, undefined);
}

export function reference(type: WgslType, root: Instruction, view: View): Value {
  return new Value(type, Phase.Runtime, undefined, root, view);
}

const noIndices: readonly Instruction[] = [];

export function wholeView(space: AddressSpace, access: Access): View {
  return { space, access, indices: noIndices, isComponent: false, swizzle: undefined };
}

export function latestPhase(values: readonly Value[]): Phase {
  let phase = Phase.Constant;
  for (const value of values) if (value.phase > phase) phase = value.phase;
  return phase;
}
