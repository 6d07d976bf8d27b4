// Vulkan asks that a barrier be reached by the whole workgroup, and WGSL that it can prove so. Where the proof fails,
// two changes that keep the meaning are tried before the shader is refused.
import { Flag, forEachInstruction, type Instruction, Op, rootOf, spaceOf } from '@shader/ir';
import { findDivergentBarrier } from '@shader/wgsl';
import { isReadOnly } from '../lower/buffers.js';
import type { Writer } from '../writer.js';

/** Each load that is tried costs a run of the analysis. */
const maxTriedLoads = 64;

export function proveBarriersUniform(writer: Writer): void {
  if (!writer.survey.hasBarrier) return;
  let divergent = findDivergence(writer);
  const canWait = writer.plan.entryPoints.every(
    ({ stage, function: body }) => stage === 'compute' || !writer.survey.reachesBarrier(body),
  );
  if ((divergent || !canWait) && canDropFences(writer)) divergent = dropFences(writer);
  if (divergent && canWait) divergent = makeLoadsUniform(writer);
  if (!(writer.current = divergent)) return;
  writer.unsupported('barrier in control flow that it cannot prove uniform');
}

function findDivergence(writer: Writer): Instruction | undefined {
  const { plan, survey } = writer;
  return findDivergentBarrier(writer.module, plan.entryPoints, {
    isReadOnly: (variable) => isReadOnly(writer, variable),
    uniformLoads: survey.uniformLoads,
    droppedBarriers: survey.droppedFences,
    isExitWrapper: (instruction) => writer.isUnconditional(instruction),
  });
}

/** Without atomics, other invocations can rely on a fence only through a barrier at which they all wait. */
function canDropFences({ survey }: Writer): boolean {
  return survey.fences.length > 0 && !survey.hasAtomic;
}

/** Leaves the memory of every fence to those barriers. */
function dropFences(writer: Writer): Instruction | undefined {
  const { survey } = writer;
  for (const fence of survey.fences) {
    survey.droppedFences.add(fence);
    survey.fencedMemory |= fence.data.memory;
  }
  writer.current = survey.fences[0];
  writer.warn('WGSL has no memory barrier without a wait, so memory is ordered only where the workgroup waits');
  return findDivergence(writer);
}

/**
 * If a whole workgroup loads from one place, and there is no data race, all get one value. WGSL sees that only through
 * `workgroupUniformLoad`, which waits twice. So only the loads that some barrier depends on become one.
 */
function makeLoadsUniform(writer: Writer): Instruction | undefined {
  const { uniformLoads } = writer.survey;
  const tried = new Set(sharedLoads(writer).slice(0, maxTriedLoads));
  for (const load of tried) uniformLoads.add(load);
  for (let divergent = findDivergence(writer); divergent; divergent = findDivergence(writer)) {
    if (!tried.delete(divergent)) return divergent;
    uniformLoads.delete(divergent);
  }
  for (const load of [...tried].reverse()) {
    uniformLoads.delete(load);
    if (findDivergence(writer)) uniformLoads.add(load);
  }
  return undefined;
}

/** The loads of scalars from memory that can be written. Only a function that waits already stays where it is called. */
function sharedLoads(writer: Writer): Instruction[] {
  const { module, plan, survey } = writer;
  const loads: Instruction[] = [];
  const visit = (load: Instruction): void => {
    const { op, type, args, id } = load;
    if (op !== Op.Load || type.kind !== 'scalar' || plan.uses[id] === 0 || survey.uniformLoads.has(load)) return;
    const root = rootOf(args[0]);
    if ((root.flags | args[0].flags | load.flags) & (Flag.Coherent | Flag.Volatile) || type.bits === 16) return;
    const space = spaceOf(root);
    if (space === 'workgroup' || (space === 'storage' && !isReadOnly(writer, root))) loads.push(load);
  };
  for (const each of module.functions) if (survey.reachesBarrier(each)) forEachInstruction(each.body, visit);
  return loads;
}
