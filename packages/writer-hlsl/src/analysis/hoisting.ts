// FXC merges stores to neighbouring words of a buffer. Where a conditional run of them follows an earlier store, it may
// merge the run's first with that one, and so drop the condition. It can fold addresses, so any two may be neighbours.
import { type Block, blocksOf, type Instruction, Op, type Plan, rootOf, spaceOf } from '@shader/ir';
import { isScalarOrVector } from '@shader/types';

/** The stores to buffers that may begin such a run. */
export function findHoistableStores(plan: Plan): Set<Instruction> {
  const hoistable = new Set<Instruction>();
  /** By buffer, the last store so far. Functions come before their callers. */
  const lastStores = new Map<Instruction, Instruction>();
  let calls = 0;
  let mayHaveLeft = false;

  const walk = (block: Block, isCalled: boolean, isBody: boolean): void => {
    const leaders: [store: Instruction, callsBefore: number][] = [];
    const stored = new Set<Instruction>();
    for (const instruction of block) {
      const { op, args } = instruction;
      if (op === Op.Call && plan.hasEffect(instruction)) calls++;
      else if (op === Op.Return || op === Op.Kill) mayHaveLeft = true;
      else if (op === Op.Store && spaceOf(args[0]) === 'storage') {
        const buffer = rootOf(args[0]);
        const isAtRisk = isCalled || (lastStores.has(buffer) && (!isBody || mayHaveLeft));
        if (isAtRisk && !stored.has(buffer)) leaders.push([instruction, calls]);
        stored.add(buffer);
        lastStores.set(buffer, instruction);
      }
      for (const inner of blocksOf(instruction)) {
        stored.clear();
        walk(inner, isCalled, false);
      }
    }
    for (const [store, callsBefore] of leaders) {
      const isFollowed = (isCalled && isBody) || calls > callsBefore || lastStores.get(rootOf(store.args[0])) !== store;
      if (isFollowed || !isScalarOrVector(store.args[1].type)) hoistable.add(store);
    }
  };

  for (const { id, body } of plan.module.functions) {
    const summary = plan.summaries[id];
    mayHaveLeft = false;
    if (summary) walk(body, summary.isCalled, true);
  }
  return hoistable;
}
