// Declares uniform buffers, storage buffers and push constants.
import { name } from '@shader/emit';
import { Flag, type GlobalVariable, type Instruction } from '@shader/ir';
import { isRuntimeSized, type Type } from '@shader/types';
import type { Stored } from '../analysis/layouts.js';
import { Use } from '../analysis/survey.js';
import type { Writer } from '../writer.js';
import { heldType } from './resource-arrays.js';
import { addResource, declareElements } from './resource-declarations.js';

const keywords = { read: 'var<storage>', read_write: 'var<storage, read_write>' };

function layoutOf(writer: Writer, variable: GlobalVariable): Stored {
  const { resources, layouts, survey } = writer;
  return (resources.stored[variable.id] ??= layouts.of(heldType(variable.type.element), survey.atomics.get(variable)));
}

/** Whether a buffer is in use, and no declaration puts its bytes in their places. */
export function needsWords(writer: Writer, variable: GlobalVariable): boolean {
  if (writer.plan.uses[variable.id] === 0) return false;
  const stored = layoutOf(writer, variable);
  if (!stored.isPossible) return true;
  // A WGSL source with such a layout has needed the extension itself.
  const isFromWgsl = variable.type.space === 'uniform' && (variable.flags & Flag.Defined) !== 0;
  return needsStandardLayout(writer, variable) && !isFromWgsl && !writer.allows('uniform_buffer_standard_layout');
}

function needsStandardLayout(writer: Writer, variable: GlobalVariable): boolean {
  const isUniform = variable.type.space !== 'storage' && !isImmediate(writer, variable);
  return isUniform && !layoutOf(writer, variable).isBaselineUniform;
}

/** A vertex shader can only read, and what is only read is uniform. Otherwise the source's word stands. */
export function isReadOnly({ plan, survey, resources }: Writer, { id, flags }: Instruction): boolean {
  if (survey.uses[id] & Use.Written || resources.stored[id]?.holdsAtomics) return false;
  if (flags & (Flag.ReadOnly | Flag.Defined)) return (flags & Flag.ReadOnly) !== 0;
  return survey.hasBarrier || plan.stages.includes('vertex');
}

export function declareBuffer(writer: Writer, variable: GlobalVariable): void {
  const kind = variable.type.space as 'uniform' | 'storage' | 'push';
  if (kind !== 'storage' && isRuntimeSized(heldType(variable.type.element)))
    writer.unsupported('uniform buffer without a fixed size');
  const stored = layoutOf(writer, variable);
  if (isImmediate(writer, variable)) return declareImmediate(writer, variable, stored);
  if (needsStandardLayout(writer, variable)) writer.require('uniform_buffer_standard_layout');
  const access = kind !== 'storage' ? undefined : isReadOnly(writer, variable) ? 'read' : 'read_write';
  if (access === 'read_write' && variable.flags & (Flag.Coherent | Flag.Volatile))
    writer.warn('in WGSL, only atomics are coherent between workgroups');
  const [first] = declareElements(writer, addResource(writer, variable), 'own', {
    keyword: access ? keywords[access] : 'var<uniform>',
    typeName: writer.types.storedName(stored),
    kind,
    access,
    size: stored.size,
    contents: kind === 'push' ? 'the push constants, each at its own byte offset' : undefined,
  });
  writer.emitter.bind(variable, first);
}

function isImmediate({ options: { pushConstants } }: Writer, { type, flags }: GlobalVariable): boolean {
  if (type.space !== 'push') return false;
  return pushConstants === undefined ? (flags & Flag.Defined) !== 0 : pushConstants === 'immediate';
}

function declareImmediate(writer: Writer, variable: GlobalVariable, stored: Stored): void {
  const { resources } = writer;
  if (holdsArray(stored.type, new Set())) {
    const advice = "without the option 'pushConstants', they go in a uniform buffer";
    writer.unsupported('way to lay out these push constants as immediate data, which holds no arrays', advice);
  }
  writer.require('immediate_address_space');
  const type = writer.types.storedName(stored);
  const identifier = writer.namer.global(variable.name, 'push_constants');
  writer.declarations.add(`var<immediate> ${identifier}: ${type};`, 'resource');
  writer.emitter.bind(variable, name(identifier));
  resources.immediateSize = Math.max(resources.immediateSize, stored.size);
}

function holdsArray(type: Type, seen: Set<Type>): boolean {
  if (type.kind !== 'struct' || seen.has(type)) return type.kind === 'array';
  seen.add(type);
  return type.members.some((member) => holdsArray(member.type, seen));
}
