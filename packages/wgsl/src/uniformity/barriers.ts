import {
  type EntryPoint,
  findReached,
  hasImplicitLevel,
  type If,
  type Instruction,
  isGlobalVariable,
  type Module,
  Op,
  operations,
  ShaderError,
  spaceOf,
  type Stage,
  Trait,
} from '@shader/ir';
import { analyzeUniformity, maxUniformitySteps } from './analysis.js';
import { holdsUniformValues } from './rules.js';
import type { Severity } from './summary.js';

/** How a module will be written, where that decides what is uniform. */
export interface UniformityHints {
  /** Whether a storage buffer is declared `read`. */
  isReadOnly(variable: Instruction): boolean;
  /** The loads, plain or atomic, that are written as `workgroupUniformLoad`. */
  readonly uniformLoads: Pick<ReadonlySet<Instruction>, 'has'>;
  /** The barriers that are not written. */
  readonly droppedBarriers?: Pick<ReadonlySet<Instruction>, 'has'>;
  /** Whether an `if true` is written as just the exit in it. By default none is. */
  isExitWrapper?(instruction: If): boolean;
}

/**
 * The first barrier that WGSL would not find in uniform control flow, if each is written as one at which the workgroup
 * waits. One of `uniformLoads` counts as a barrier whose pointer must be uniform too. The uniform built-in inputs must
 * be passed as values to the functions that read them.
 */
export function findDivergentBarrier(
  module: Module,
  entryPoints: readonly EntryPoint[],
  hints: UniformityHints,
): Instruction | undefined {
  const isReached = findReached(module, entryPoints);
  const functions = module.functions.filter(({ id }) => isReached[id]);
  // No other stage may have a barrier, so what it sees does not matter beside a compute shader.
  const stage = entryPoints.find((entry) => entry.stage === 'compute')?.stage;
  let found: Instruction | undefined;
  analyzeUniformity(module, functions, 'only', {
    maxSteps: maxUniformitySteps,
    severityOf: (instruction) => severityOf(instruction, hints),
    readsUniformValue: (read, root) => readsUniformValue(read, root, stage, hints),
    isExitWrapper: (instruction) => hints.isExitWrapper?.(instruction) ?? false,
    report: ({ collective }) => void (found ??= collective),
    exceed({ position }, message) {
      throw new ShaderError('limit', message, module.locate(position));
    },
  });
  return found;
}

/** Derivatives and subgroup operations are not checked, but their results may differ between invocations. */
function severityOf(
  instruction: Instruction,
  { uniformLoads, droppedBarriers }: UniformityHints,
): Severity | undefined {
  if (droppedBarriers?.has(instruction)) return undefined;
  if (instruction.op === Op.Barrier || uniformLoads.has(instruction)) return 'error';
  return operations[instruction.op].traits & Trait.Convergent || hasImplicitLevel(instruction) ? 'off' : undefined;
}

function readsUniformValue(
  { op }: Instruction,
  root: Instruction,
  stage: Stage | undefined,
  hints: UniformityHints,
): boolean {
  if (op !== Op.Load && op !== Op.TextureLoad) return false;
  if (!isGlobalVariable(root)) return holdsUniformValues(root, 'only', stage);
  // A subpass input is read at the fragment's own position.
  if (root.data.attachment >= 0) return false;
  return spaceOf(root) === 'storage' ? hints.isReadOnly(root) : holdsUniformValues(root, 'only', stage);
}
