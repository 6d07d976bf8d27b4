// Tells why a requirement fails: from the built-in function up through its callers, then back to a value's origin.
import { type Call, type Instruction, type Note, Op, rootOf, spaceOf } from '@shader/ir';
import { controlSlot, type Node, parameterOf, type Requirement, Role, type Trail, valueSlot } from '@shader/wgsl';
import type { Source } from '../source.js';
import type { CollectiveCall, Facts } from './facts.js';
import { noteAt, placeOf } from './places.js';

/** A longer chain loses its middle. */
const maxNotes = 16;

interface Step {
  readonly instruction: Instruction;
  readonly message: string;
}

export function reportFailure(source: Source, facts: Facts, failed: Requirement, origin: Trail): void {
  const { name, severity } = facts.collectiveCalls.get(failed.collective) as CollectiveCall;
  if (severity === 'off') return;
  const callers: Step[][] = [];
  let builtin = failed;
  for (; builtin.inner; builtin = builtin.inner.requirement) {
    callers.push([
      ...stepsOf(builtin.inner.trail, facts),
      { instruction: builtin.call, message: describeCall(builtin) },
    ]);
  }
  const steps = callers.reverse().flat();
  for (let trail: Trail | undefined = origin; trail; trail = trail.node.callee?.origin) {
    steps.push(...stepsOf(trail, facts));
  }
  if (steps.length > maxNotes) steps.splice(maxNotes / 2, steps.length - maxNotes);
  const notes: Note[] = steps.map(({ instruction, message }) => noteAt(source, instruction, message));
  const message =
    builtin.slot === controlSlot
      ? `'${name}' must be called in uniform control flow`
      : `argument ${parameterOf(builtin.slot) + 1} of '${name}' must be uniform`;
  source.report(severity, placeOf(source, builtin.call), message, notes);
}

function describeCall({ call, slot }: Requirement): string {
  const { name, parameters } = (call as Call).data;
  if (slot === controlSlot) return `so '${name}' must be called in uniform control flow`;
  const index = parameterOf(slot);
  const parameter = `parameter '${parameters[index].name}' of '${name}'`;
  return slot === valueSlot(index)
    ? `so ${parameter} must be uniform`
    : `so ${parameter} must point to a uniform value`;
}

function stepsOf(trail: Trail | undefined, facts: Facts): Step[] {
  const steps: Step[] = [];
  for (; trail; trail = trail.previous) {
    const message = describeNode(trail.node, facts);
    if (message) steps.unshift({ instruction: trail.node.instruction as Instruction, message });
  }
  return steps;
}

function describeNode({ role, instruction, variable }: Node, facts: Facts): string | undefined {
  if (!instruction) return undefined;
  switch (role) {
    case Role.Branch:
      return `control flow depends on this ${instruction.op === Op.Switch ? 'selector' : 'condition'}`;
    case Role.Result:
      return `the value comes from this call of '${(instruction as Call).data.name}'`;
    case Role.Passed:
      return `this call of '${(instruction as Call).data.name}' may change '${variable?.name}'`;
    case Role.Assignment: {
      // The variable that holds the result of `&&` or `||` has no name.
      const { name } = instruction.op === Op.Store ? rootOf(instruction.args[0]) : instruction;
      return name ? `'${name}' gets its value here` : undefined;
    }
    default:
      return describeOrigin(instruction, facts);
  }
}

function describeOrigin(origin: Instruction, facts: Facts): string {
  const collective = facts.collectiveCalls.get(origin);
  if (collective) return `the result of '${collective.name}' may differ between invocations`;
  const root = rootOf(origin.args[0]);
  const space = spaceOf(root);
  const name = facts.workgroupIndexLoads.has(origin) ? 'workgroup_index' : root.name || origin.name;
  const named = name ? ` '${name}'` : '';
  if (space === 'input') return `the input${named} may differ between invocations`;
  if (space === 'handle') return `what is read from the read-write texture${named} may differ between invocations`;
  const memory = root.op === Op.Parameter ? 'memory behind' : 'variable';
  const kind = space === 'storage' ? 'read-write storage' : space;
  return `what is read from the ${kind} ${memory}${named} may differ between invocations`;
}
