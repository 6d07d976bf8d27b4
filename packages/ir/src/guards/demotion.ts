// Where a target's discard may stop the invocation, its neighbours would lose their derivatives. So a demotion only sets
// a flag, writes to memory are skipped once it is set, and the fragment is discarded when the entry point returns.
import { bool, voidType } from '@shader/types';
import type { Builder } from '../builder.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { spaceOf } from '../values.js';
import { named } from './guard.js';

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

export function killIfDemoted(builder: Builder, flag: Instruction): void {
  builder.beginIf(builder.load(flag));
  builder.add(Op.Kill);
  builder.end();
}
