// Which switches FXC is not to be trusted with.
import { blocksOf, endsWithExit, type Instruction, Op, type Switch } from '@shader/ir';
import type { Writer } from '../writer.js';
import { contains, writesIndexedMemory } from './loops.js';

/**
 * In a true switch, FXC loses stores to arrays and workgroup memory, may stop with an internal error at a loop or a
 * conditional exit, and matches no label whose highest bit is set if it can fold the selector. `[branch]` has faults of
 * its own, such as a lost `return`. So only the plainest switches stay switches.
 */
export function needsChain({ plan }: Writer, construct: Switch): boolean {
  const isAtRisk = (each: Instruction): boolean =>
    each.op === Op.Loop ||
    each.op === Op.Switch ||
    (each.op === Op.Call && plan.summaryOf(each.data).hasLoop) ||
    (each.op === Op.If && blocksOf(each).some(endsWithExit)) ||
    writesIndexedMemory(plan, each);
  return (
    construct.data.some(({ values }) => values.some((bits) => bits >= 0x8000_0000)) || contains(construct, isAtRisk)
  );
}
