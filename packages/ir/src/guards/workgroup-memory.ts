// Workgroup memory starts at zero. The invocations share the work: each array, however nested, is one run of elements,
// and runs of one length share a loop.
import { type ArrayType, type Type, u32, voidType } from '@shader/types';
import type { Builder } from '../builder.js';
import { addCountedLoop } from '../counted-loop.js';
import { Memory, Op } from '../enums.js';
import type { BarrierInfo, Instruction } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import type { ShaderFunction } from '../module.js';
import { numberOf, pointeeOf } from '../values.js';
import { countParts, type GuardContext, named, unsignedAs } from './guard.js';

/** A part that one store clears in each element of the arrays around it. */
interface Run {
  readonly variable: Instruction;
  /** For each index, the member that it picks, or the array that it runs through. */
  readonly path: readonly (number | ArrayType)[];
}

const barrier: BarrierInfo = { execution: 'workgroup', visibility: 'workgroup', memory: Memory.Workgroup };

/** Builds a function that takes the local invocation index, clears the variables, and waits for the workgroup. */
export function buildClearing(context: GuardContext, entry: EntryPoint, variables: Instruction[]): ShaderFunction {
  const { builder } = context;
  const byLength = new Map<string, Run[]>();
  for (const variable of variables) {
    builder.position = variable.position;
    for (const run of runsIn(context, { variable, path: [] }, pointeeOf(variable), [])) {
      const key = lengthKey(run);
      if (!byLength.get(key)?.push(run)) byLength.set(key, [run]);
    }
  }
  const clearing = builder.beginHelper('clear_workgroup_memory', [u32], voidType);
  const invocation = named('invocation', clearing.parameters[0]);
  const size = product(builder, entry.workgroupSize);
  for (const runs of byLength.values()) clearRuns(builder, runs, invocation, size);
  builder.add(Op.Barrier, [], undefined, barrier);
  builder.endFunction();
  return clearing;
}

function runsIn(context: GuardContext, { variable, path }: Run, type: Type, runs: Run[]): Run[] {
  countParts(context, 1 + path.length);
  if (type.kind === 'array') return runsIn(context, { variable, path: [...path, type] }, type.element, runs);
  if (type.kind !== 'struct' || (type.isData && type.depth === 1)) runs.push({ variable, path });
  else
    type.members.forEach((member, index) => runsIn(context, { variable, path: [...path, index] }, member.type, runs));
  return runs;
}

function arraysOf({ path }: Run): ArrayType[] {
  return path.filter((step) => typeof step !== 'number');
}

function lengthKey(run: Run): string {
  let count = 1;
  let overrides = '';
  for (const array of arraysOf(run)) {
    if (array.length) overrides += `${array.length.id} `;
    else count *= array.count;
  }
  return overrides + count;
}

function lengthOf(builder: Builder, array: ArrayType): Instruction {
  return array.length ? unsignedAs(builder, array.length as Instruction, u32) : builder.u32(array.count);
}

/** The product as a u32, with its constants folded. */
function product(builder: Builder, factors: readonly Instruction[]): Instruction {
  let constant = 1;
  const others: Instruction[] = [];
  for (const factor of factors) {
    if (factor.op === Op.Constant) constant *= numberOf(factor);
    else others.push(unsignedAs(builder, factor, u32));
  }
  if (constant !== 1 || others.length === 0) others.push(builder.u32(constant));
  return others.reduce((left, right) => builder.add(Op.Multiply, [left, right]));
}

function clearRuns(builder: Builder, runs: Run[], invocation: Instruction, size: Instruction): void {
  const lengths = arraysOf(runs[0]).map((array) => lengthOf(builder, array));
  const length = product(builder, lengths);
  const isOnePass = length.op === Op.Constant && length.data <= (size.op === Op.Constant ? size.data : 1);
  if (!isOnePass) {
    return addCountedLoop(builder, [invocation, length, size], (counter) => {
      for (const run of runs) clearElement(builder, run, () => builder.load(counter));
    });
  }
  if (length !== size) builder.beginIf(builder.add(Op.Less, [invocation, length]));
  for (const run of runs) clearElement(builder, run, () => invocation);
  if (length !== size) builder.end();
}

function clearElement(builder: Builder, run: Run, element: () => Instruction): void {
  const lengths = arraysOf(run).map((array) => lengthOf(builder, array));
  let depth = 0;
  const indices = run.path.map((step) => {
    if (typeof step === 'number') return builder.u32(step);
    const inner = product(builder, lengths.slice(depth + 1));
    const whole = inner === builder.u32(1) ? element() : builder.add(Op.Divide, [element(), inner]);
    return depth++ === 0 ? whole : builder.add(Op.Remainder, [whole, lengths[depth - 1]]);
  });
  const pointer = builder.access(run.variable, indices);
  const type = pointeeOf(pointer);
  if (type.kind === 'atomic')
    builder.add(Op.AtomicStore, [pointer, builder.zero(type.element)], undefined, 'workgroup');
  else builder.store(pointer, builder.zero(type));
}
