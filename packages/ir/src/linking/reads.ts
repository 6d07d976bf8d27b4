// Which inputs a shader reads. WGSL loads all of them into its parameters, often into the same struct that the vertex
// shader returns, so a load alone says little: what counts is whether anything takes that member out again.
import type { Plan } from '../analysis/plan.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { constantIndex, forEachInstruction, isGlobalVariable } from '../values.js';

const whole = -1;

/** The module's variables whose values can matter. Any other is only ever loaded whole, and the value ignored. */
export function findReadVariables(plan: Plan): Set<Instruction> {
  const members = new Map<Instruction, Set<number>>();
  const read = (value: Instruction, member: number): unknown =>
    members.set(value, (members.get(value) ?? new Set<number>()).add(member));
  for (const { id, body } of plan.module.functions) {
    if (!plan.summaries[id]) continue;
    const instructions: Instruction[] = [];
    forEachInstruction(body, (instruction) => instructions.push(instruction));
    // Callees come first and uses last, so all is known of a value by the time that it is met.
    for (const instruction of instructions.reverse()) {
      const own = members.get(instruction);
      instruction.args.forEach((arg, index) => {
        if (instruction.op === Op.Call && arg.type.kind !== 'pointer')
          for (const member of members.get(instruction.data.parameters[index]) ?? []) read(arg, member);
        else if (instruction.op === Op.Extract && index === 0) read(arg, constantIndex(instruction.args[1]) ?? whole);
        else if (isNeeded(instruction, index, own)) read(arg, whole);
      });
    }
  }
  return new Set([...members.keys()].filter((value) => isGlobalVariable(value) && plan.uses[value.id] > 0));
}

function isNeeded({ op, type }: Instruction, index: number, readMembers: ReadonlySet<number> | undefined): boolean {
  if (op === Op.Load) return readMembers !== undefined;
  if (op === Op.Construct && type.kind === 'struct') return Boolean(readMembers?.has(whole) || readMembers?.has(index));
  return true;
}
