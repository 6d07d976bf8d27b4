// The one mapping from IR types to SPIR-V types. Several IR types may share an id: SPIR-V knows neither depth
// textures, comparison samplers nor atomics, and a plain array has no stride.
import { Flag, type Instruction, LazyMap } from '@shader/ir';
import { Capability, Decoration, Dim, ImageFormat, Opcode, type StorageClass } from '@shader/spirv';
import {
  type ArrayType,
  isAggregate,
  matrixStrideOf,
  type Member,
  naturalMatrixLayout,
  type ScalarType,
  strideOf,
  texelFormats,
  type TextureDimension,
  type TextureType,
  type Type,
  withoutArrays,
} from '@shader/types';
import type { Writer } from '../writer.js';
import { keyOf } from './section.js';

/** Vulkan wants an array or struct with offsets in a buffer, without them elsewhere, and marked if it is a whole buffer. */
export enum Variant {
  Plain,
  LaidOut,
  Block,
  /** A storage buffer before SPIR-V 1.3. */
  BufferBlock,
}

const variantCount = 4;
/** Above all that the writer uses. */
const storageClassCount = 16;
const maxMembers = 16_383;

const dimensions: Record<TextureDimension, Dim> = {
  '1d': Dim.Dim1D,
  '2d': Dim.Dim2D,
  '3d': Dim.Dim3D,
  cube: Dim.Cube,
  buffer: Dim.Buffer,
  subpass: Dim.SubpassData,
};

/** The formats that need no capability. */
const basicFormat = /^(?:rgba(?:32|16)(?:float|[su]int)|rgba8|r32)/;

export class Types {
  /** By the IR type's id, the plain variants. The others are by that id and the variant. */
  private readonly plain: (number | undefined)[];
  private readonly variants = new LazyMap<number, number>();
  /** Pointers, by their pointee's id and their storage class. */
  private readonly pointers = new Map<number, number>();
  /** All other types that must be unique, by their words. */
  private readonly shared = new LazyMap<string | number, number>();
  /** The 16-bit scalars that have been declared. */
  readonly narrowScalars: ScalarType[] = [];

  constructor(
    private readonly writer: Writer,
    typeCount: number,
  ) {
    this.plain = new Array(typeCount);
  }

  id(type: Type, variant = Variant.Plain): number {
    if (variant === Variant.Plain || !isAggregate(type))
      return (this.plain[type.id] ??= this.declare(type, Variant.Plain));
    const key = type.id * variantCount + variant;
    let id = this.variants.get(key);
    if (id === undefined) this.variants.set(key, (id = this.declare(type, variant)));
    return id;
  }

  pointerId(storageClass: StorageClass, pointeeId: number): number {
    const key = pointeeId * storageClassCount + storageClass;
    let id = this.pointers.get(key);
    if (id === undefined) this.pointers.set(key, (id = this.add(Opcode.TypePointer, [storageClass, pointeeId])));
    return id;
  }

  functionId(returnId: number, parameterIds: readonly number[]): number {
    return this.addOnce(Opcode.TypeFunction, [returnId, ...parameterIds]);
  }

  /** The struct of two results that some instructions give. */
  pairId(first: Type, second: Type): number {
    return this.addOnce(Opcode.TypeStruct, [this.id(first), this.id(second)]);
  }

  sampledImageId(texture: Type): number {
    return this.addOnce(Opcode.TypeSampledImage, [this.id(texture)]);
  }

  arrayId(elementId: number, lengthId: number): number {
    return this.addOnce(Opcode.TypeArray, [elementId, lengthId]);
  }

  /** Only a struct can be a buffer, so anything else is the single member of one. */
  wrapperId(type: Type, variant: Variant): number {
    const member = { name: 'value', type, offset: 0, flags: Flag.None, ...naturalMatrixLayout };
    return this.declareStruct('', [member], variant);
  }

  /** Notes that code computes with a type, and does not only move it to or from a buffer. */
  noteArithmetic(type: Type): void {
    if (type.bits === 16) this.writer.require(narrowArithmetic(type));
  }

  /** Whether the capabilities so far let code compute with a type. */
  allowsArithmetic(type: Type): boolean {
    return type.bits !== 16 || this.writer.capabilities.has(narrowArithmetic(type));
  }

  /** The 16-bit scalars, vectors and matrices in a type that has been declared. */
  narrowPartsOf(type: Type): Type[] {
    if (this.narrowScalars.length === 0) return [];
    const held = new Set([withoutArrays(type)]);
    for (const each of held)
      if (each.kind === 'struct') for (const member of each.members) held.add(withoutArrays(member.type));
    return [...held].filter(({ bits }) => bits === 16);
  }

  private declare(type: Type, variant: Variant): number {
    switch (type.kind) {
      case 'void':
        return this.add(Opcode.TypeVoid, []);
      case 'scalar':
        return this.declareScalar(type);
      case 'vector':
        return this.add(Opcode.TypeVector, [this.id(type.element), type.count]);
      case 'matrix':
        this.noteArithmetic(type);
        return this.add(Opcode.TypeMatrix, [this.id(type.element), type.count]);
      case 'array':
        return this.declareArray(type, variant);
      case 'struct':
        return this.declareStruct(type.name, type.members, variant);
      case 'atomic':
        return this.id(type.element);
      case 'texture':
        return this.declareImage(type);
      case 'sampler':
        return this.addOnce(Opcode.TypeSampler, []);
      case 'combined':
        return isCombined(type) ? this.sampledImageId(type.element) : this.id(type.element);
      case 'pointer':
        return this.writer.fail('internal', 'a pointer type needs its storage class');
    }
  }

  private declareScalar(type: ScalarType): number {
    const { numeric, bits } = type;
    if (numeric === 'bool') return this.add(Opcode.TypeBool, []);
    if (bits === 64) this.writer.require(numeric === 'float' ? Capability.Float64 : Capability.Int64);
    if (bits === 16) this.narrowScalars.push(type);
    return numeric === 'float'
      ? this.add(Opcode.TypeFloat, [bits])
      : this.add(Opcode.TypeInt, [bits, numeric === 'int' ? 1 : 0]);
  }

  /** As a buffer's variant, it is an array of buffers. */
  private declareArray(type: ArrayType, variant: Variant): number {
    const { constants } = this.writer;
    if (variant === Variant.Plain) this.noteArithmetic(type.element);
    const element = this.id(type.element, variant);
    const stride = variant === Variant.LaidOut ? strideOf(type) : 0;
    if (type.count === 0 && stride === 0) this.writer.require(Capability.RuntimeDescriptorArray);
    const length = type.length
      ? [constants.sizeId(type.length as Instruction)]
      : type.count > 0
        ? [constants.u32(type.count)]
        : [];
    const { bound } = this.writer;
    const id = this.addOnce(
      type.count === 0 ? Opcode.TypeRuntimeArray : Opcode.TypeArray,
      [element, ...length],
      stride,
    );
    if (id >= bound && stride > 0) this.writer.decorate(id, Decoration.ArrayStride, stride);
    return id;
  }

  private declareStruct(name: string, members: readonly Member[], variant: Variant): number {
    const { writer } = this;
    writer.checkLimit(members.length, maxMembers, 'members of a struct');
    const isPlain = variant === Variant.Plain;
    const id = this.add(
      Opcode.TypeStruct,
      members.map(({ type }) => this.id(type, isPlain ? variant : Variant.LaidOut)),
    );
    writer.name(id, name);
    if (variant >= Variant.Block)
      writer.decorate(id, variant === Variant.Block ? Decoration.Block : Decoration.BufferBlock);
    members.forEach((member, index) => {
      writer.name(id, member.name, index);
      writer.decorateWithFlags(
        id,
        member.flags & (isPlain ? Flag.Relaxed : ~(Flag.Invariant | Flag.Precise | Flag.Aliased)),
        index,
      );
      if (isPlain) return this.noteArithmetic(member.type);
      writer.decorateMember(id, index, Decoration.Offset, member.offset);
      const matrix = withoutArrays(member.type);
      if (matrix.kind !== 'matrix') return;
      writer.decorateMember(id, index, member.rowMajor ? Decoration.RowMajor : Decoration.ColMajor);
      writer.decorateMember(id, index, Decoration.MatrixStride, matrixStrideOf(matrix, member));
    });
    return id;
  }

  private declareImage({ element, shape }: TextureType): number {
    const { writer } = this;
    const { dimension, arrayed, multisampled, format } = shape;
    if (element.bits === 16 && element.numeric !== 'float') writer.unsupported('texture of 16-bit integers');
    if (dimension === '1d') writer.require(format ? Capability.Image1D : Capability.Sampled1D);
    if (dimension === 'buffer') writer.require(format ? Capability.ImageBuffer : Capability.SampledBuffer);
    if (dimension === 'cube' && arrayed)
      writer.require(format ? Capability.ImageCubeArray : Capability.SampledCubeArray);
    if (dimension === 'subpass') writer.require(Capability.InputAttachment);
    if (format && multisampled) writer.require(Capability.StorageImageMultisample);
    if (format && multisampled && arrayed) writer.require(Capability.ImageMSArray);
    if (element.bits === 64) writer.require(Capability.Int64ImageEXT);
    else if (format && formatOf(shape) !== ImageFormat.Unknown && !basicFormat.test(format))
      writer.require(Capability.StorageImageExtendedFormats);
    const usage = format || dimension === 'subpass' ? 2 : 1;
    return this.addOnce(Opcode.TypeImage, [
      this.id(element),
      dimensions[dimension],
      0,
      Number(arrayed),
      Number(multisampled),
      usage,
      formatOf(shape),
    ]);
  }

  private add(opcode: Opcode, operands: readonly number[]): number {
    const id = this.writer.newId();
    this.writer.globals.addDefinition(opcode, id, operands);
    return id;
  }

  private addOnce(opcode: Opcode, operands: readonly number[], stride = 0): number {
    const key = keyOf(opcode, stride, operands);
    let id = this.shared.get(key);
    if (id === undefined) this.shared.set(key, (id = this.add(opcode, operands)));
    return id;
  }
}

function narrowArithmetic({ numeric }: Type): Capability {
  return numeric === 'float' ? Capability.Float16 : Capability.Int16;
}

/** GLSL's `samplerBuffer` is only a texel buffer to the host, and SPIR-V 1.6 forbids a sampled image of one. */
export function isCombined(type: Type): boolean {
  return type.kind === 'combined' && type.element.shape.dimension !== 'buffer';
}

/** The IR lists the formats in SPIR-V's order, and then those that SPIR-V lacks. */
export function formatOf({ format }: TextureType['shape']): ImageFormat {
  const index = format ? texelFormats.indexOf(format) : ImageFormat.Unknown;
  return index <= ImageFormat.R64i ? index : ImageFormat.Unknown;
}
