// The built-in inputs and outputs.
import { type Expression, name } from '@shader/emit';
import {
  type Builtin,
  type EntryPoint,
  Flag,
  type GlobalVariable,
  type Instruction,
  isGlobalVariable,
  isOne,
  type Stage,
} from '@shader/ir';
import { interfaceName } from '../print/names.js';
import type { Writer } from '../writer.js';
import type { Slot } from './signature.js';

/** The built-ins that WGSL has, with their types. Its integers are all unsigned. */
const builtinTypes: Partial<Record<Builtin, string>> = {
  position: 'vec4f',
  vertex_index: 'u32',
  instance_index: 'u32',
  primitive_index: 'u32',
  front_facing: 'bool',
  sample_index: 'u32',
  sample_mask: 'u32',
  frag_depth: 'f32',
  local_invocation_id: 'vec3u',
  local_invocation_index: 'u32',
  global_invocation_id: 'vec3u',
  workgroup_id: 'vec3u',
  num_workgroups: 'vec3u',
  subgroup_id: 'u32',
  num_subgroups: 'u32',
  subgroup_size: 'u32',
  subgroup_invocation_id: 'u32',
};

export function isUniformInput(variable: Instruction): boolean {
  const builtin = isGlobalVariable(variable) && variable.data.builtin;
  return (
    builtin === 'workgroup_id' ||
    builtin === 'num_workgroups' ||
    builtin === 'subgroup_size' ||
    builtin === 'num_subgroups'
  );
}

/** The WGSL type of a built-in, which is refused if WGSL lacks it. */
export function builtinType(writer: Writer, builtin: Builtin, stage: Stage, direction = 'input'): string {
  const isOfSubgroups = builtin.includes('subgroup');
  const type = builtinTypes[builtin];
  if (!type || (isOfSubgroups && stage === 'vertex')) return writer.unsupported(`built-in ${direction} ${builtin}`);
  if (isOfSubgroups) writer.enable('subgroups');
  if (builtin === 'primitive_index') writer.enable(builtin);
  if (builtin === 'subgroup_id' || builtin === 'num_subgroups') writer.require('subgroup_id');
  return type;
}

export function builtinOutput(writer: Writer, { stage, modes }: EntryPoint, variable: GlobalVariable): Slot {
  const builtin = (writer.current = variable).data.builtin as Builtin;
  const name = interfaceName(variable);
  if (builtin === 'clip_distances') {
    writer.enable(builtin);
    return { attributes: `@builtin(${builtin})`, name, type: writer.types.name(variable.type.element) };
  }
  const canHint = builtin === 'frag_depth' && writer.allows('fragment_depth');
  const mode = canHint && modes.find((each) => each === 'depth_less' || each === 'depth_greater');
  if (mode) writer.require('fragment_depth');
  const invariant = builtin === 'position' && variable.flags & Flag.Invariant ? '@invariant ' : '';
  const attributes = `${invariant}@builtin(${builtin}${mode ? `, ${mode.slice('depth_'.length)}` : ''})`;
  return { attributes, name, type: builtinType(writer, builtin, stage, 'output') };
}

/** WebGPU's points are one pixel wide, so a write of 1 says nothing, and reads of the size give 1. */
export function storePointSize(writer: Writer, variable: Instruction, size: Instruction): undefined {
  if (writer.options.ignorePointSize)
    return void writer.emitter.assign(writer.emitter.value(variable), writer.emitter.value(size));
  if (!isOne(size)) writer.unsupported('point size other than 1', "the option 'ignorePointSize' drops it");
}

/** The inputs that lowerings read wherever they stand: for subpass inputs, and for ballots. */
const capturable = ['position', 'subgroup_invocation_id', 'subgroup_size'] as const;

/** A private copy of an input, which each entry point that has the input sets. */
export function capturedInput({ declarations, namer }: Writer, builtin: (typeof capturable)[number]): Expression {
  const declare = (): string => {
    const identifier = namer.global(`own_${builtin}`);
    declarations.add(`var<private> ${identifier}: ${builtinTypes[builtin]};`, 'variable');
    return identifier;
  };
  return name(declarations.once(builtin, declare));
}

/** The inputs that an entry point must copy, each with its type and the name of its copy. */
export function capturedInputs(writer: Writer, { stage }: EntryPoint): [Builtin, string, string][] {
  const captured: [Builtin, string, string][] = [];
  for (const builtin of capturable) {
    const copy = writer.declarations.declared(builtin);
    if (copy && (stage === 'fragment' || (stage === 'compute' && builtin !== 'position')))
      captured.push([builtin, builtinType(writer, builtin, stage), copy]);
  }
  return captured;
}
