// Matches a fragment shader's inputs with a vertex shader's outputs, by location and component as Vulkan does.
import { describeType, isInteger, scalarOf, type Type, withoutArrays } from '@shader/types';
import type { Plan } from '../analysis/plan.js';
import { describePosition, type Diagnostic, type Note } from '../error.js';
import type { GlobalVariable, Instruction } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import type { Module } from '../module.js';

/** One stage of a pair. */
export interface Side {
  readonly entry: EntryPoint;
  readonly plan: Plan;
}

/** What the two stages have at one location of the vertex shader's outputs. */
export interface Varying {
  readonly outputs: GlobalVariable[];
  /** Those that the outputs match. */
  readonly inputs: GlobalVariable[];
}

export interface Matching {
  readonly varyings: readonly Varying[];
  readonly diagnostics: readonly Diagnostic[];
}

/** An input that is not `read` need not match. */
export function matchVaryings(vertex: Side, fragment: Side, read: ReadonlySet<Instruction>): Matching {
  const varyings = new Map<number, Varying>();
  for (const output of vertex.entry.outputs) {
    const { builtin, location } = output.data;
    if (!builtin && !varyings.get(location)?.outputs.push(output))
      varyings.set(location, { outputs: [output], inputs: [] });
  }
  const diagnostics: Diagnostic[] = [];
  for (const input of fragment.entry.inputs) {
    const { builtin, location } = input.data;
    const varying = varyings.get(location);
    const outputs = builtin ? vertex.entry.outputs.filter(({ data }) => data.builtin === builtin) : varying?.outputs;
    const written = outputs?.filter((output) => isWritten(vertex, output)) ?? [];
    const problem = builtin ? builtinProblem(input, written[0]) : locationProblem(input, outputs ?? [], written);
    if (!builtin && problem?.severity !== 'error') varying?.inputs.push(input);
    if (!problem || !read.has(input)) continue;
    const notes = (outputs ?? []).map((output) => noteOn(output, vertex.plan.module, fragment.plan.module));
    const message = `the fragment shader reads ${describe(input, 'input')}, ${problem.message}`;
    diagnostics.push({ ...problem, message, position: fragment.plan.module.locate(input.position), notes });
  }
  return { varyings: [...varyings.values()], diagnostics };
}

export function isWritten({ plan }: Side, output: GlobalVariable): boolean {
  return plan.uses[output.id] > 0 || output.args.length > 0;
}

/** The scalar or vector that a variable has for one vertex. */
export function valueType({ type }: GlobalVariable): Type {
  return withoutArrays(type.element);
}

/** One more than the last component that a variable takes. */
export function endOf(variable: GlobalVariable): number {
  return variable.data.component + valueType(variable).count;
}

type Problem = Pick<Diagnostic, 'severity' | 'message'>;

function locationProblem(
  input: GlobalVariable,
  outputs: readonly GlobalVariable[],
  written: readonly GlobalVariable[],
): Problem | undefined {
  if (outputs.length === 0) return { severity: 'error', message: 'where the vertex shader has no output' };
  const sources = new Set<GlobalVariable>();
  for (let component = input.data.component; component < endOf(input); component++) {
    const output = outputs.find((each) => each.data.component <= component && component < endOf(each));
    if (!output || scalarOf(valueType(output)) !== scalarOf(valueType(input)))
      return { severity: 'error', message: `but the vertex shader gives ${outputs.map(shapeOf).join(' and ')}` };
    sources.add(output);
  }
  for (const output of sources) {
    if (!written.includes(output)) return { severity: 'warning', message: 'which the vertex shader never writes' };
    const [given, wanted] = [output, input].map(modeOf);
    if (given !== wanted && !isInteger(valueType(input)) && input.data.interpolation !== 'per_vertex')
      return { severity: 'warning', message: `as ${wanted}; the vertex shader says ${given}, which is ignored` };
  }
  return undefined;
}

function builtinProblem(input: GlobalVariable, output: GlobalVariable | undefined): Problem | undefined {
  const { builtin } = input.data;
  const isDistances = builtin === 'clip_distances' || builtin === 'cull_distances';
  if (!output && (isDistances || builtin === 'layer' || builtin === 'viewport_index'))
    return { severity: isDistances ? 'error' : 'warning', message: 'which the vertex shader never writes' };
  if (output && isDistances && output.type.element.count !== input.type.element.count)
    return { severity: 'error', message: `but the vertex shader gives ${shapeOf(output)}` };
  return undefined;
}

/** All the positions of a diagnostic are of one input, so a line of another goes in the text. */
function noteOn(output: GlobalVariable, own: Module, other: Module): Note {
  const message = `the vertex shader has ${describe(output, 'output')}`;
  const position = own.locate(output.position);
  if (own.locate === other.locate) return { message, position };
  return { message: position?.line ? `${message} (at ${describePosition(position)})` : message };
}

function modeOf({ data: { interpolation, sampling } }: GlobalVariable): string {
  return `'${interpolation}${sampling === 'center' || interpolation === 'flat' ? '' : `, ${sampling}`}'`;
}

function shapeOf({ type, data: { component } }: GlobalVariable): string {
  return describeType(type.element) + (component > 0 ? ` from component ${component}` : '');
}

function describe(variable: GlobalVariable, role: string): string {
  const { builtin, location } = variable.data;
  if (builtin) return `the built-in ${builtin} (${shapeOf(variable)})`;
  return `${variable.name ? `'${variable.name}'` : `an ${role}`} (${shapeOf(variable)}) at location ${location}`;
}
