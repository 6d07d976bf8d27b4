import {
  Flag,
  type Instruction,
  isBufferArray,
  isConstant,
  Op,
  pointeeOf,
  rootOf,
  spaceOf,
  type TextureInstruction,
} from '@shader/ir';
import { Capability, Decoration, Opcode } from '@shader/spirv';
import { isAggregate, textureIn, type Type, withoutArrays } from '@shader/types';
import { Variant } from '../print/types.js';
import { blockVariant, isBufferSpace, isWrapped, storageClassOf } from '../print/variables.js';
import type { Writer } from '../writer.js';
import { lowerTexelPointer } from './textures.js';

/** How many indices pick one resource out of the variable that a pointer leads into. */
function resourceDepth(root: Instruction): number {
  const space = spaceOf(root);
  let depth = 0;
  let type = pointeeOf(root);
  for (
    ;
    type.kind === 'array' && (space === 'handle' || (isBufferSpace(space) && isBufferArray(type)));
    type = type.element
  )
    depth++;
  return depth;
}

/** The variant of the type that a pointer with so many indices points to. */
function variantAt(writer: Writer, root: Instruction, indexCount: number): Variant {
  const space = spaceOf(root);
  if (!isBufferSpace(space)) return Variant.Plain;
  return indexCount <= resourceDepth(root) && !isWrapped(root) ? blockVariant(writer, space) : Variant.LaidOut;
}

function indexCountOf(pointer: Instruction): number {
  return pointer.op === Op.Access ? pointer.args.length - 1 : 0;
}

export function pointerTo(writer: Writer, pointer: Instruction): number {
  if (pointer.op === Op.TexelPointer) return lowerTexelPointer(writer, pointer as TextureInstruction);
  return accessChain(writer, pointer, indexCountOf(pointer), pointeeOf(pointer));
}

/** A pointer to `type`, from the first `indexCount` indices of a pointer. */
function accessChain(writer: Writer, pointer: Instruction, indexCount: number, type: Type): number {
  const { types, constants } = writer;
  const root = rootOf(pointer);
  if (indexCount === 0 && !isWrapped(root)) return writer.id(root);
  const operands = [writer.id(root)];
  if (isWrapped(root)) operands.push(constants.u32(0));
  for (let position = 1; position <= indexCount; position++) {
    types.noteArithmetic(pointer.args[position].type);
    operands.push(writer.id(pointer.args[position]));
  }
  const pointee = types.id(type, variantAt(writer, root, indexCount));
  const id = writer.emitAs(
    Opcode.AccessChain,
    types.pointerId(storageClassOf(writer, spaceOf(root)), pointee),
    operands,
  );
  if (pointeeOf(root).kind === 'array') noteResourceIndex(writer, pointer, id);
  return id;
}

/** The capabilities for a run-time index into an array of resources: uniform, and not. */
function indexingCapabilities(root: Instruction): [Capability, Capability] {
  if (spaceOf(root) === 'uniform')
    return [Capability.UniformBufferArrayDynamicIndexing, Capability.UniformBufferArrayNonUniformIndexing];
  if (spaceOf(root) === 'storage')
    return [Capability.StorageBufferArrayDynamicIndexing, Capability.StorageBufferArrayNonUniformIndexing];
  const shape = textureIn(withoutArrays(pointeeOf(root)))?.shape;
  if (shape?.dimension === 'subpass')
    return [Capability.InputAttachmentArrayDynamicIndexing, Capability.InputAttachmentArrayNonUniformIndexing];
  if (shape?.dimension === 'buffer') {
    return shape.format
      ? [Capability.StorageTexelBufferArrayDynamicIndexing, Capability.StorageTexelBufferArrayNonUniformIndexing]
      : [Capability.UniformTexelBufferArrayDynamicIndexing, Capability.UniformTexelBufferArrayNonUniformIndexing];
  }
  return shape?.format
    ? [Capability.StorageImageArrayDynamicIndexing, Capability.StorageImageArrayNonUniformIndexing]
    : [Capability.SampledImageArrayDynamicIndexing, Capability.SampledImageArrayNonUniformIndexing];
}

function picksAtRunTime(pointer: Instruction): boolean {
  return pointer.op === Op.Access && !pointer.args.slice(1, 1 + resourceDepth(pointer.args[0])).every(isConstant);
}

function noteResourceIndex(writer: Writer, pointer: Instruction, id: number): void {
  if (!picksAtRunTime(pointer)) return;
  const isNonUniform = markNonUniform(writer, pointer, id);
  if (isNonUniform) writer.require(Capability.ShaderNonUniform);
  writer.require(indexingCapabilities(rootOf(pointer))[isNonUniform ? 1 : 0]);
}

/** Vulkan looks for the decoration on the very operand that an instruction takes, so each step from the index gets it. */
export function markNonUniform(writer: Writer, pointer: Instruction, id: number): boolean {
  const isNonUniform = (pointer.flags & Flag.NonUniform) !== 0 && picksAtRunTime(pointer);
  if (isNonUniform) writer.decorate(id, Decoration.NonUniform);
  return isNonUniform;
}

export function lowerLoad(writer: Writer, { id, type, args }: Instruction): number {
  const pointer = args[0];
  const variant = isAggregate(type) ? variantAt(writer, rootOf(pointer), indexCountOf(pointer)) : Variant.Plain;
  if (variant !== Variant.Plain) for (const part of writer.types.narrowPartsOf(type)) writer.types.noteArithmetic(part);
  writer.variants[id] = variant;
  return writer.emitAs(Opcode.Load, writer.types.id(type, variant), [pointerTo(writer, pointer)]);
}

export function lowerStore(writer: Writer, { args }: Instruction): number {
  const pointer = args[0];
  const value = args[1];
  const variant = variantAt(writer, rootOf(pointer), indexCountOf(pointer));
  const stored = writer.layouts.convert(
    writer.ids[value.id] || writer.id(value),
    value.type,
    writer.variants[value.id],
    variant,
  );
  writer.code.add(Opcode.Store, [pointerTo(writer, pointer), stored]);
  return 0;
}

/** SPIR-V takes the buffer, and the index of the array in it. */
export function lowerArrayLength(writer: Writer, { type, args: [pointer] }: Instruction): number {
  const root = rootOf(pointer);
  if (isWrapped(root)) return writer.emit(Opcode.ArrayLength, type, [writer.id(root), 0]);
  const block = withoutArrays(pointeeOf(root));
  if (indexCountOf(pointer) !== resourceDepth(root) + 1)
    writer.unsupported('length for an array that is not a member of its buffer');
  return writer.emit(Opcode.ArrayLength, type, [
    accessChain(writer, pointer, resourceDepth(root), block),
    block.count - 1,
  ]);
}
