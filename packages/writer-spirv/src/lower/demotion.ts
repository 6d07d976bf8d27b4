import { Flag, forEachInstruction, type Instruction, isGlobalVariable, Op } from '@shader/ir';
import { Capability, Opcode } from '@shader/spirv';
import { bool } from '@shader/types';
import { demoteExtension } from '../print/features.js';
import type { Writer } from '../writer.js';

/** 1.6 took in the rest of its extension, but not this instruction. */
export function lowerIsHelper(writer: Writer): number {
  writer.require(Capability.DemoteToHelperInvocation);
  writer.extensions.add(demoteExtension);
  return writer.emit(Opcode.IsHelperInvocationEXT, bool, []);
}

/** Whether a load is of the volatile `HelperInvocation`, which follows a demotion only from 1.6 on. */
export function missesDemotion({ module, minor }: Writer, { args: [pointer] }: Instruction): boolean {
  if (!(pointer.flags & Flag.Volatile) || minor >= 6) return false;
  if (!isGlobalVariable(pointer) || pointer.data.builtin !== 'helper_invocation') return false;
  let demotes = false;
  for (const { body } of module.functions) forEachInstruction(body, ({ op }) => (demotes ||= op === Op.Demote));
  return demotes;
}
