// FXC takes all that is loaded from a buffer which the shader writes to differ between invocations, and refuses to wait
// under a condition on it. Only the plain cases are found here, so that nothing which FXC takes is refused.
import { type Instruction, Op, rootOf, type ShaderFunction, spaceOf } from '@shader/ir';
import type { Writer } from '../writer.js';
import { breaksLoop, isOwnMemory } from './flow.js';

/** Bounds the search for each barrier. */
const maxSteps = 256;

export function waitsOnWrittenBuffer({ flow, plan }: Writer, barrier: Instruction, owner: ShaderFunction): boolean {
  let steps = maxSteps;
  const varies = (value: Instruction): boolean => {
    if (steps-- <= 0 || value.op === Op.Call) return false;
    if (value.op !== Op.Load) return value.type.kind !== 'pointer' && value.args.some(varies);
    const [pointer] = value.args;
    if (spaceOf(pointer) === 'storage') return plan.isWritten[rootOf(pointer).id] === true;
    const sources = pointer.op === Op.Variable && isOwnMemory(pointer) ? flow.sourcesOf(pointer) : [];
    return sources.length === 1 && varies(sources[0]);
  };
  const isGuarded = (instruction: Instruction, within: ShaderFunction): boolean => {
    for (let nesting = flow.nestingOf(instruction); nesting && steps-- > 0; nesting = nesting.outer)
      if (conditionsOf(nesting.construct).some(varies)) return true;
    return flow.callsOf(within).some(([call, caller]) => steps-- > 0 && isGuarded(call, caller));
  };
  return isGuarded(barrier, owner);
}

/** For a loop, the test that it starts with. */
function conditionsOf(construct: Instruction): readonly Instruction[] {
  if (construct.op !== Op.Loop) return construct.args;
  const first = construct.data.body.find(({ op }) => op === Op.If || op === Op.BreakIf);
  if (first?.op !== Op.If) return first?.args ?? [];
  return breaksLoop(first.data.then) || breaksLoop(first.data.otherwise) ? first.args : [];
}
