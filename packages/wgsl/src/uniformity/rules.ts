// Which values start out non-uniform, and what the built-in functions ask for.
import { Flag, type Instruction, isGlobalVariable, Op, pointeeOf, spaceOf, type Stage } from '@shader/ir';
import { textureIn } from '@shader/types';

/**
 * The invocations that must agree in one run of the analysis. `whole` is the workgroup or the draw, and `only` is the
 * same where subgroups have no scope of their own.
 */
export type UniformityScope = 'only' | 'whole' | 'subgroup';

function isSubgroupOperation(op: Op): boolean {
  return op >= Op.SubgroupElect && op <= Op.QuadSwapDiagonal;
}

/** Whether a collective call's requirements belong to a scope. */
export function isCheckedIn(scope: UniformityScope, { op }: Instruction): boolean {
  return scope === 'only' || isSubgroupOperation(op) === (scope === 'subgroup');
}

/** The argument of a collective call that must be uniform, or -1. */
export function uniformArgumentOf({ op }: Instruction): number {
  if (op === Op.Load || op === Op.AtomicLoad) return 0;
  return op === Op.SubgroupShuffleUp || op === Op.SubgroupShuffleDown || op === Op.SubgroupShuffleXor ? 1 : -1;
}

/** Whether a collective call's result is uniform if its arguments are. */
export function keepsUniformity(scope: UniformityScope, call: Instruction): boolean {
  switch (call.op) {
    case Op.Barrier:
    case Op.Load:
    case Op.AtomicLoad:
      return true;
    case Op.SubgroupAll:
    case Op.SubgroupAny:
    case Op.SubgroupBallot:
    case Op.SubgroupBroadcast:
    case Op.SubgroupBroadcastFirst:
      return scope === 'subgroup';
    default:
      return scope === 'subgroup' && call.op >= Op.SubgroupAdd && call.op <= Op.SubgroupXor && call.data === 'reduce';
  }
}

/** Whether all invocations read the same from memory outside the function. `root` is a variable or a parameter. */
export function holdsUniformValues(root: Instruction, scope: UniformityScope, stage: Stage | undefined): boolean {
  switch (spaceOf(root)) {
    case 'uniform':
    case 'push':
      return true;
    case 'storage':
      return (root.flags & Flag.ReadOnly) !== 0;
    case 'handle':
      return !textureIn(pointeeOf(root))?.shape.format || (root.flags & Flag.ReadOnly) !== 0;
    default:
      return isUniformInput(root, scope, stage);
  }
}

function isUniformInput(root: Instruction, scope: UniformityScope, stage: Stage | undefined): boolean {
  switch (isGlobalVariable(root) && root.data.builtin) {
    case 'workgroup_id':
    case 'num_workgroups':
    case 'num_subgroups':
      return true;
    case 'subgroup_size':
      return stage === 'compute';
    case 'subgroup_id':
      return scope === 'subgroup';
    default:
      return false;
  }
}
