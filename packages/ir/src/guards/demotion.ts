// Where a target's discard may stop the invocation, its neighbours would lose their derivatives. If they may still need
// any, a demotion only sets a flag, writes are skipped once it is set, and the entry point discards as it returns.
import { bool, voidType } from '@shader/types';
import type { Builder } from '../builder.js';
import { Op, Trait } from '../enums.js';
import type { Instruction } from '../instruction.js';
import type { ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { hasImplicitLevel } from '../texture-operands.js';
import { someInstruction, spaceOf } from '../values.js';
import { type Guard, named } from './guard.js';

/** Whether no invocation can tell if a demoted one has stopped. A continuing block cannot stop one. */
export function canKillInstead(functions: readonly ShaderFunction[]): boolean {
  const converges: boolean[] = [];
  const demotes: boolean[] = [];
  const isConvergent = (instruction: Instruction): boolean =>
    instruction.op === Op.Call
      ? converges[instruction.data.id]
      : (operations[instruction.op].traits & Trait.Convergent) !== 0 || hasImplicitLevel(instruction);
  const isDemotion = ({ op, data }: Instruction): boolean => (op === Op.Call ? demotes[data.id] : op === Op.Demote);
  return functions.every(({ id, body }) => {
    converges[id] = someInstruction(body, isConvergent);
    demotes[id] = false;
    return !someInstruction(body, (instruction) => {
      if (demotes[id] && isConvergent(instruction)) return true;
      // All of a loop follows a demotion in its earlier pass.
      demotes[id] ||= instruction.op === Op.Loop ? someInstruction([instruction], isDemotion) : isDemotion(instruction);
      return instruction.op === Op.Loop && someInstruction(instruction.data.continuing, isDemotion);
    });
  });
}

/** For a demotion that ends its block. */
export const kill: Guard = { rewrite: ({ builder }) => void builder.add(Op.Kill) };

/** For one that more follows, since nothing may follow an exit. */
export const killInBranch: Guard = { rewrite: ({ builder }) => void killIf(builder, builder.bool(true)) };

export function declareDemotedFlag(builder: Builder): Instruction {
  return named('is_demoted', builder.global('private', bool, {}, builder.bool(false)));
}

/** Whether an instruction has an effect that a helper invocation must not have. */
export function writesResource({ op, args }: Instruction): boolean {
  if (op === Op.Store) return spaceOf(args[0]) === 'storage';
  return op === Op.TextureStore || (op >= Op.AtomicStore && op <= Op.AtomicXor);
}

/** Adds a write that only happens while the flag is clear. Its result is otherwise zero. */
export function unlessDemoted(
  builder: Builder,
  flag: Instruction,
  { type }: Instruction,
  addWrite: () => Instruction | undefined,
): Instruction | undefined {
  const result = type === voidType ? undefined : builder.local(type, builder.zero(type));
  builder.beginIf(builder.add(Op.Not, [builder.load(flag)]));
  const written = addWrite();
  if (result) builder.store(result, written as Instruction);
  builder.end();
  return result && builder.load(result);
}

export function killIf(builder: Builder, condition: Instruction): void {
  builder.beginIf(condition);
  builder.add(Op.Kill);
  builder.end();
}
