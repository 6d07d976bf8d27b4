import {
  externalTextureContents,
  type EntryPoint,
  Flag,
  type GlobalVariable,
  type Instruction,
  isBufferArray,
  isZero,
  type OutputBinding,
  pointeeOf,
  resourceName,
  spaceOf,
  type Stage,
} from '@shader/ir';
import { Capability, Decoration, Opcode, StorageClass } from '@shader/spirv';
import { type AddressSpace, isInteger, textureIn, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';
import { builtinSpellings, outputSpellings } from './builtins.js';
import { Variant } from './types.js';

const storageClasses: Record<AddressSpace, StorageClass> = {
  function: StorageClass.Function,
  private: StorageClass.Private,
  workgroup: StorageClass.Workgroup,
  uniform: StorageClass.Uniform,
  storage: StorageClass.StorageBuffer,
  push: StorageClass.PushConstant,
  handle: StorageClass.UniformConstant,
  input: StorageClass.Input,
  output: StorageClass.Output,
  texel: StorageClass.Image,
};

/** What it takes to keep 16-bit values in a space without computing with them. */
const narrowStorage: Partial<Record<AddressSpace, Capability>> = {
  uniform: Capability.UniformAndStorageBuffer16BitAccess,
  storage: Capability.StorageBuffer16BitAccess,
  push: Capability.StoragePushConstant16,
  input: Capability.StorageInputOutput16,
  output: Capability.StorageInputOutput16,
};

/** The `StorageBuffer` class needs an extension before 1.3, and 1.4 has no other form. A version that may still rise keeps the old form. */
function usesBufferBlock({ options, minor }: Writer): boolean {
  return minor < (options.version ? 3 : 4);
}

export function storageClassOf(writer: Writer, space: AddressSpace): StorageClass {
  return space === 'storage' && usesBufferBlock(writer) ? StorageClass.Uniform : storageClasses[space];
}

export function isBufferSpace(space: AddressSpace): boolean {
  return space === 'uniform' || space === 'storage' || space === 'push';
}

/** The variant of a whole buffer in a space. */
export function blockVariant(writer: Writer, space: AddressSpace): Variant {
  return space === 'storage' && usesBufferBlock(writer) ? Variant.BufferBlock : Variant.Block;
}

/** Whether SPIR-V holds a variable's value as the only part of something: a bare buffer, or the sample mask. */
export function isWrapped(root: Instruction): boolean {
  const space = spaceOf(root);
  if (!isBufferSpace(space))
    return (space === 'input' || space === 'output') && (root as GlobalVariable).data.builtin === 'sample_mask';
  const type = pointeeOf(root);
  return type.kind !== 'struct' && !isBufferArray(type);
}

/** The host sees resources that nothing uses, too. With one entry point picked, they may be another's. */
export function isDeclared({ plan, isWholeModule, listingStages }: Writer, variable: GlobalVariable): boolean {
  const { space } = variable.type;
  if (space === 'input' || space === 'output') return listingStages[variable.id] !== undefined;
  if (plan.uses[variable.id] > 0) return true;
  return (isBufferSpace(space) || space === 'handle') && isWholeModule;
}

export function declareGlobalVariable(writer: Writer, variable: GlobalVariable, bindings: OutputBinding[]): void {
  const { space, element } = variable.type;
  const storageClass = storageClassOf(writer, space);
  const pointer = writer.types.pointerId(storageClass, pointeeIdOf(writer, variable));
  const initial = initializerOf(writer, variable);
  const operands = initial ? [storageClass, initial] : [storageClass];
  const id = (writer.ids[variable.id] = writer.newId());
  writer.globals.addResult(Opcode.Variable, pointer, id, operands);
  writer.name(id, variable.name);
  writer.decorateWithFlags(id, variable.flags & allowedFlags(variable));
  const capability = narrowStorage[space];
  if (capability === undefined) writer.types.noteArithmetic(element);
  else if (writer.types.narrowPartsOf(element).length > 0) writer.require(capability);
  if (space === 'input' || space === 'output') decorateInterface(writer, id, variable);
  else if (variable.data.binding >= 0) bindings.push(decorateResource(writer, id, variable));
}

/** Whether a variable has an initial value that is no initialiser, and that each entry point has to store. */
export function needsInitialStore(writer: Writer, variable: Instruction): boolean {
  return variable.args.length > 0 && (isWrapped(variable) || !writer.constants.isConstant(variable.args[0]));
}

function initializerOf(writer: Writer, variable: GlobalVariable): number | undefined {
  const initial = variable.args.at(0);
  if (!initial) return undefined;
  if (variable.type.space !== 'workgroup') return needsInitialStore(writer, variable) ? undefined : writer.id(initial);
  // Vulkan takes `OpConstantNull` here, and no other spelling of zero.
  if (!isZero(initial)) writer.unsupported('workgroup variable with an initial value other than zero');
  return writer.constants.composite(Opcode.ConstantNull, initial.type, []);
}

function pointeeIdOf(writer: Writer, variable: GlobalVariable): number {
  const { types, constants } = writer;
  const { space, element } = variable.type;
  if (!isBufferSpace(space))
    return isWrapped(variable) ? types.arrayId(types.id(element), constants.u32(1)) : types.id(element);
  if (isBufferArray(element) && withoutArrays(element).kind !== 'struct')
    writer.unsupported('array of buffers that are not structs');
  const variant = blockVariant(writer, space);
  return isWrapped(variable) ? types.wrapperId(element, variant) : types.id(element, variant);
}

export function allowedFlags(variable: Instruction): number {
  const space = spaceOf(variable);
  if (space === 'storage' || textureIn(withoutArrays(pointeeOf(variable)))?.shape.format)
    return ~(Flag.Precise | Flag.Invariant);
  return Flag.Relaxed | (space === 'output' || space === 'input' ? Flag.Invariant | Flag.Volatile : Flag.None);
}

function decorateResource(writer: Writer, id: number, variable: GlobalVariable): OutputBinding {
  const { group, binding, attachment } = variable.data;
  const name = resourceName(variable);
  const point = writer.bindingChoices?.placeOf(writer.bindingChoices.describe(variable)) ?? variable.data;
  writer.decorate(id, Decoration.DescriptorSet, point.group);
  writer.decorate(id, Decoration.Binding, point.binding);
  if (attachment >= 0) writer.decorate(id, Decoration.InputAttachmentIndex, attachment);
  const placed: OutputBinding = {
    name,
    emittedName: variable.name,
    group: point.group,
    binding: point.binding,
    source: { group, binding },
  };
  if (variable.flags & Flag.External) placed.contents = externalTextureContents;
  return placed;
}

function decorateInterface(writer: Writer, id: number, variable: GlobalVariable): void {
  const { builtin, location, component, blendSource } = variable.data;
  const { space } = variable.type;
  if (builtin) {
    const [spelling, capability] = (space === 'output' && outputSpellings[builtin]) || builtinSpellings[builtin];
    writer.decorate(id, Decoration.BuiltIn, spelling);
    if (capability !== undefined) writer.require(capability);
    if (builtin.includes('subgroup')) writer.requireVersion(3, `the built-in ${builtin}`);
  } else writer.decorate(id, Decoration.Location, location);
  if (component > 0) writer.decorate(id, Decoration.Component, component);
  if (blendSource > 0) writer.decorate(id, Decoration.Index, blendSource);
  decorateInterpolation(writer, id, variable);
}

/** For each input's or output's id, the stages of the entry points that list it. */
export function findListingStages(entryPoints: readonly EntryPoint[]): (Stage[] | undefined)[] {
  const stages: Stage[][] = [];
  for (const { stage, inputs, outputs } of entryPoints) {
    for (const { id } of inputs.concat(outputs)) if (!(stages[id] ??= []).includes(stage)) stages[id].push(stage);
  }
  return stages;
}

/** Only what passes from the vertex stage to the fragment stage may say how it is interpolated. */
function decorateInterpolation(writer: Writer, id: number, variable: GlobalVariable): void {
  const { interpolation, sampling } = variable.data;
  const { space, element } = variable.type;
  const mustBeFlat = space === 'input' && (isInteger(element) || element.bits === 64);
  if (!mustBeFlat && interpolation === 'perspective' && sampling === 'center') return;
  const isIn = (stage: Stage): boolean => writer.listingStages[variable.id]?.includes(stage) ?? false;
  if (!isIn(space === 'input' ? 'fragment' : 'vertex')) return;
  if (isIn(space === 'input' ? 'vertex' : 'fragment')) {
    const problem = `a vertex and a fragment entry point cannot share the interpolated ${space} '${variable.name}'`;
    writer.fail('unsupported', `${problem}; write one at a time with the 'entryPoint' option`);
  }
  if (interpolation === 'flat' || mustBeFlat) writer.decorate(id, Decoration.Flat);
  else if (interpolation === 'linear') writer.decorate(id, Decoration.NoPerspective);
  else if (interpolation === 'per_vertex') {
    writer.decorate(id, Decoration.PerVertexKHR);
    writer.require(Capability.FragmentBarycentricKHR);
  }
  if (sampling !== 'center') writer.decorate(id, sampling === 'sample' ? Decoration.Sample : Decoration.Centroid);
  if (sampling === 'sample') writer.require(Capability.SampleRateShading);
}
