// A compiler may assume that a loop without effects ends, and then delete the loop or the checks that lead to it. So a
// loop that cannot be shown to end gets a budget of 2^64 passes.
import { u32, vectorType } from '@shader/types';
import { continues } from '../analysis/counted-loops.js';
import type { Builder } from '../builder.js';
import { Op, Trait } from '../enums.js';
import type { Instruction, Loop } from '../instruction.js';
import { operations } from '../operations.js';
import { pointeeOf } from '../values.js';
import { filled, named } from './guard.js';

export function declareBudget(builder: Builder): Instruction {
  const type = vectorType(u32, 2);
  return named('budget', builder.local(type, filled(builder, type, 0xffff_ffff)));
}

/** How many instructions of a body make up the loop's own condition. FXC needs that to stay first. */
export function conditionLength({ data: { body } }: Loop): number {
  const position = body.findIndex(({ op }) => operations[op].traits & (Trait.Writes | Trait.Exits));
  const first = position < 0 ? undefined : body[position];
  return first?.op === Op.If && !continues(first) ? position + 1 : 0;
}

export function spendBudget(builder: Builder, budget: Instruction, loop: Loop): void {
  const type = pointeeOf(budget);
  builder.beginIf(builder.add(Op.All, [builder.add(Op.Equal, [builder.load(budget), builder.zero(type)])]));
  builder.exit(Op.Break, loop);
  builder.end();
  const borrows = builder.add(Op.Equal, [builder.extract(builder.load(budget), 0), builder.u32(0)]);
  const cost = builder.construct(type, [builder.u32(1), builder.add(Op.Convert, [borrows], u32)]);
  builder.store(budget, builder.add(Op.Subtract, [builder.load(budget), cost]));
}
