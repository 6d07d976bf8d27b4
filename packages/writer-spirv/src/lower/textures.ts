import {
  hasImplicitLevel,
  type Instruction,
  isConstant,
  Op,
  pointeeOf,
  rootOf,
  type TextureInstruction,
  textureOf,
  type TextureOperands,
  textureOperands,
} from '@shader/ir';
import { Capability, ImageFormat, ImageOperands, Opcode, StorageClass } from '@shader/spirv';
import {
  type CombinedType,
  channelOf,
  extentCount,
  hasLevels,
  i32,
  scalarOf,
  scalarOrVector,
  type TextureShape,
  type TextureType,
  u32,
  vectorType,
} from '@shader/types';
import { formatOf, isCombined } from '../print/types.js';
import type { Writer } from '../writer.js';
import { convert } from './arithmetic.js';
import { markNonUniform, pointerTo } from './memory.js';

/** The sparse form of each opcode that reads texels. */
const sparseForms: Partial<Record<Opcode, Opcode>> = {
  [Opcode.ImageSampleImplicitLod]: Opcode.ImageSparseSampleImplicitLod,
  [Opcode.ImageSampleExplicitLod]: Opcode.ImageSparseSampleExplicitLod,
  [Opcode.ImageSampleDrefImplicitLod]: Opcode.ImageSparseSampleDrefImplicitLod,
  [Opcode.ImageSampleDrefExplicitLod]: Opcode.ImageSparseSampleDrefExplicitLod,
  [Opcode.ImageFetch]: Opcode.ImageSparseFetch,
  [Opcode.ImageGather]: Opcode.ImageSparseGather,
  [Opcode.ImageDrefGather]: Opcode.ImageSparseDrefGather,
  [Opcode.ImageRead]: Opcode.ImageSparseRead,
};

function loadHandle(writer: Writer, pointer: Instruction): number {
  const id = writer.emit(Opcode.Load, pointeeOf(pointer), [pointerTo(writer, pointer)]);
  markNonUniform(writer, pointer, id);
  return id;
}

function loadImage(writer: Writer, texture: Instruction): number {
  const held = pointeeOf(texture);
  if (!isCombined(held)) return loadHandle(writer, texture);
  const id = writer.emit(Opcode.Image, (held as CombinedType).element, [loadHandle(writer, texture)]);
  markNonUniform(writer, texture, id);
  return id;
}

/** A sampled image must be made in the block that uses it. */
function loadSampledImage(writer: Writer, { texture, sampler }: TextureOperands, type: TextureType): number {
  const pointer = sampler as Instruction;
  if (pointeeOf(pointer).kind === 'combined') {
    const isOwn = rootOf(pointer) === rootOf(texture);
    return isOwn
      ? loadHandle(writer, texture)
      : writer.unsupported("way to use one combined texture with another's sampler");
  }
  const id = writer.emitAs(Opcode.SampledImage, writer.types.sampledImageId(type), [
    loadImage(writer, texture),
    loadHandle(writer, pointer),
  ]);
  if (!markNonUniform(writer, texture, id)) markNonUniform(writer, pointer, id);
  return id;
}

/** The layer is the last component of the coordinates. */
function coordinatesOf(writer: Writer, { coordinates, layer }: TextureOperands): number {
  if (!coordinates) return writer.constants.number(vectorType(i32, 2), 0);
  const position = writer.id(coordinates);
  if (!layer) return position;
  const scalar = scalarOf(coordinates.type);
  const parts = [position, convert(writer, writer.id(layer), layer.type, scalar)];
  return writer.emit(Opcode.CompositeConstruct, vectorType(scalar, coordinates.type.count + 1), parts);
}

function isConstantOffset({ module, constants }: Writer, offset: Instruction): boolean {
  return isConstant(offset) || (module.globals.includes(offset) && constants.isConstant(offset));
}

/** The mask and its operands, in the order of its bits. */
function optionalOperands(
  writer: Writer,
  { bias, level, gradientX, gradientY, offset, offsets, sample, minLevel }: TextureOperands,
): number[] {
  const operands = [ImageOperands.None];
  const add = (bit: ImageOperands, ...values: Instruction[]): void => {
    operands[0] |= bit;
    for (const value of values) operands.push(writer.id(value));
  };
  if (bias) add(ImageOperands.Bias, bias);
  if (level) add(ImageOperands.Lod, level);
  if (gradientX && gradientY) add(ImageOperands.Grad, gradientX, gradientY);
  if (offset) add(isConstantOffset(writer, offset) ? ImageOperands.ConstOffset : ImageOperands.Offset, offset);
  if (offsets) add(ImageOperands.ConstOffsets, offsets);
  if (sample) add(ImageOperands.Sample, sample);
  if (minLevel) add(ImageOperands.MinLod, minLevel);
  if (operands[0] & (ImageOperands.Offset | ImageOperands.ConstOffsets)) writer.require(Capability.ImageGatherExtended);
  if (minLevel) writer.require(Capability.MinLod);
  return operands.length > 1 ? operands : [];
}

function opcodeFor(instruction: TextureInstruction, shape: TextureShape, compares: boolean): Opcode {
  if (instruction.op === Op.TextureGather) return compares ? Opcode.ImageDrefGather : Opcode.ImageGather;
  if (instruction.op === Op.TextureLoad)
    return shape.format || shape.dimension === 'subpass' ? Opcode.ImageRead : Opcode.ImageFetch;
  if (hasImplicitLevel(instruction))
    return compares ? Opcode.ImageSampleDrefImplicitLod : Opcode.ImageSampleImplicitLod;
  return compares ? Opcode.ImageSampleDrefExplicitLod : Opcode.ImageSampleExplicitLod;
}

/** Vulkan lets such a texture be declared, but not be read or written. */
function checkSign(writer: Writer, { element, shape: { format } }: TextureType): void {
  if (format && format !== 'unknown' && channelOf(format).numeric !== element.numeric)
    writer.unsupported('access to a texture whose texels differ from its format in sign');
}

export function lowerTexels(writer: Writer, instruction: TextureInstruction): number {
  const operands = textureOperands(instruction);
  const type = textureOf(instruction);
  const extra = operands.reference ?? operands.component ?? operands.texel;
  const ids = [
    coordinatesOf(writer, operands),
    ...(extra ? [writer.id(extra)] : []),
    ...optionalOperands(writer, operands),
  ];
  ids.unshift(operands.sampler ? loadSampledImage(writer, operands, type) : loadImage(writer, operands.texture));
  if (type.shape.format && formatOf(type.shape) === ImageFormat.Unknown) {
    writer.require(
      operands.texel ? Capability.StorageImageWriteWithoutFormat : Capability.StorageImageReadWithoutFormat,
    );
  }
  checkSign(writer, type);
  if (operands.texel) {
    writer.code.add(Opcode.ImageWrite, ids);
    return 0;
  }
  const opcode = opcodeFor(instruction, type.shape, operands.reference !== undefined);
  if (instruction.type.kind !== 'struct') return writer.emit(opcode, instruction.type, ids);
  writer.require(Capability.SparseResidency);
  return writer.emit(sparseForms[opcode] as Opcode, instruction.type, ids);
}

export function lowerTexelPointer(writer: Writer, instruction: TextureInstruction): number {
  const { types } = writer;
  const operands = textureOperands(instruction);
  const sample = operands.sample ? writer.id(operands.sample) : writer.constants.u32(0);
  const pointer = types.pointerId(StorageClass.Image, types.id(pointeeOf(instruction)));
  const id = writer.emitAs(Opcode.ImageTexelPointer, pointer, [
    pointerTo(writer, operands.texture),
    coordinatesOf(writer, operands),
    sample,
  ]);
  markNonUniform(writer, operands.texture, id);
  return id;
}

export function lowerQuery(writer: Writer, instruction: TextureInstruction): number {
  const { op, type } = instruction;
  const operands = textureOperands(instruction);
  const texture = textureOf(instruction);
  if (texture.shape.dimension === 'subpass') writer.unsupported('query on a subpass input');
  writer.require(Capability.ImageQuery);
  if (op === Op.TextureLod)
    return writer.emit(Opcode.ImageQueryLod, type, [
      loadSampledImage(writer, operands, texture),
      coordinatesOf(writer, operands),
    ]);
  const image = loadImage(writer, operands.texture);
  if (op === Op.TextureLevels || op === Op.TextureSamples)
    return writer.emit(op === Op.TextureLevels ? Opcode.ImageQueryLevels : Opcode.ImageQuerySamples, type, [image]);

  // The layers are the last component of the size.
  const { shape } = texture;
  const extents = extentCount(shape);
  const sizeType = scalarOrVector(u32, extents + Number(shape.arrayed));
  const size = hasLevels(shape)
    ? writer.emit(Opcode.ImageQuerySizeLod, sizeType, [
        image,
        operands.level ? writer.id(operands.level) : writer.constants.u32(0),
      ])
    : writer.emit(Opcode.ImageQuerySize, sizeType, [image]);
  if (!shape.arrayed) return size;
  if (type.count === 1)
    return writer.emit(Opcode.CompositeExtract, type, [size, op === Op.TextureLayers ? extents : 0]);
  return writer.emit(Opcode.VectorShuffle, type, [size, size, 0, 1]);
}
