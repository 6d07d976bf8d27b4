// The built-in inputs and outputs.
import { call, type Expression, indentation, literal, member, name } from '@shader/emit';
import { type Builtin, type GlobalVariable, type Instruction, isGlobalVariable, isOne } from '@shader/ir';
import type { EnableExtension } from '@shader/wgsl';
import { drawParametersPoint } from '../options.js';
import type { Writer } from '../writer.js';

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

const drawParameters = ['base_vertex', 'base_instance', 'draw_index'];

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
export function builtinType(writer: Writer, { type, data }: GlobalVariable, stage: string): string {
  const builtin = data.builtin as Builtin;
  const isOutput = type.space === 'output';
  const extension: EnableExtension | undefined = builtin.includes('subgroup')
    ? 'subgroups'
    : builtin === 'primitive_index' || builtin === 'clip_distances'
      ? builtin
      : undefined;
  const name = builtin === 'clip_distances' && isOutput ? writer.types.name(type.element) : builtinTypes[builtin];
  if (!name || (extension === 'subgroups' && stage === 'vertex'))
    return writer.unsupported(`built-in ${isOutput ? 'output' : 'input'} ${builtin}`);
  if (extension) writer.enable(extension);
  if (builtin === 'subgroup_id' || builtin === 'num_subgroups') writer.require('subgroup_id');
  return name;
}

/** The value of an input that no parameter gives, in WGSL's type for it. Undefined for any other input. */
export function suppliedInput(writer: Writer, builtin: Builtin): Expression | undefined {
  const { options } = writer;
  if (builtin === 'device_index' || (options.zeroBases && builtin.startsWith('base_'))) return literal('0u');
  if (drawParameters.includes(builtin)) return member(drawParametersBuffer(writer), builtin);
  if (builtin !== 'point_coord') return undefined;
  if (!options.ignorePointCoord)
    writer.unsupported('coordinates within a point', "the option 'ignorePointCoord' reads them as its centre");
  return call('vec2f', literal('0.5'));
}

function drawParametersBuffer(writer: Writer): Expression {
  const { declarations, namer, resources } = writer;
  const declare = (): string => {
    const type = namer.global('DrawParameters');
    const emittedName = namer.global('draw_parameters');
    const { group, binding } = resources.points.add('draw_parameters', drawParametersPoint);
    declarations.add(`struct ${type} {\n${drawParameters.map((each) => `${indentation}${each}: u32,\n`).join('')}}`);
    declarations.add(`@group(${group}) @binding(${binding}) var<uniform> ${emittedName}: ${type};`, 'resource');
    const contents = 'three u32s: the base vertex, the base instance and the index of the draw';
    resources.added.push({ name: 'draw_parameters', emittedName, kind: 'draw_parameters', group, binding, contents });
    return emittedName;
  };
  return name(declarations.once('draw parameters', declare));
}

/** WebGPU's points are one pixel wide, so a write of 1 says nothing, and reads of the size give 1. */
export function storePointSize(writer: Writer, variable: Instruction, size: Instruction): undefined {
  if (writer.options.ignorePointSize)
    return void writer.emitter.assign(writer.emitter.value(variable), writer.emitter.value(size));
  if (!isOne(size)) writer.unsupported('point size other than 1', "the option 'ignorePointSize' drops it");
}

export const fragmentPositionKey = 'fragment position';

/** The pixel that a subpass input is read at. Each fragment entry point sets it. */
export function fragmentPosition({ declarations, namer }: Writer): Expression {
  const declare = (): string => {
    const identifier = namer.global('fragment_position');
    declarations.add(`var<private> ${identifier}: vec2i;`, 'variable');
    return identifier;
  };
  return name(declarations.once(fragmentPositionKey, declare));
}
