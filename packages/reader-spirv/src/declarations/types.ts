import { type Bits, decodeBits, Flag, isConstant, limits } from '@shader/ir';
import { Dim, imageFormatName, Opcode, opcodeName, StorageClass, storageClassName } from '@shader/spirv';
import {
  type AddressSpace,
  bool,
  isInteger,
  matrixType,
  type MemberInit,
  sampler,
  scalarType,
  texelFormats,
  type TextureDimension,
  type Type,
  vectorType,
  voidType,
  withoutArrays,
} from '@shader/types';
import type { Reader } from '../reader.js';

const storageImage = 2;
const lastSpirvFormat = 41;

export function readType(reader: Reader, opcode: Opcode): void {
  if (opcode === Opcode.TypeForwardPointer)
    reader.unsupported('storage class PhysicalStorageBuffer (device addresses)');
  const id = reader.shiftId();
  if (reader.types[id]) reader.fail(`%${id} is defined twice`);
  // A function's own instructions say all that its type does.
  if (opcode === Opcode.TypeFunction) return;
  const type = (reader.types[id] = typeFor(reader, opcode));
  if (type.depth > limits.typeDepth)
    reader.builder.fail(`a type is nested more than ${limits.typeDepth} deep`, 'limit');
}

function typeFor(reader: Reader, opcode: Opcode): Type {
  const { types } = reader.builder;
  switch (opcode) {
    case Opcode.TypeVoid:
      return voidType;
    case Opcode.TypeBool:
      return bool;
    case Opcode.TypeInt:
      return scalarType(reader.word(1) ? 'int' : 'uint', readWidth(reader, 'integer'));
    case Opcode.TypeFloat:
      if (reader.operandCount > 1) reader.unsupported('a float encoding other than IEEE 754');
      return scalarType('float', readWidth(reader, 'float'));
    case Opcode.TypeVector: {
      const element = reader.type(0);
      return element.kind === 'scalar'
        ? vectorType(element, readCount(reader))
        : reader.fail('the components must be scalars');
    }
    case Opcode.TypeMatrix: {
      const column = reader.type(0);
      if (column.kind !== 'vector' || column.numeric !== 'float')
        return reader.fail('the columns must be float vectors');
      return matrixType(column.element, readCount(reader), column.count);
    }
    case Opcode.TypeArray:
    case Opcode.TypeRuntimeArray:
      return readArray(reader, opcode === Opcode.TypeArray);
    case Opcode.TypeStruct:
      return readStruct(reader);
    case Opcode.TypePointer:
      return types.pointer(addressSpace(reader, reader.word(0), reader.type(1)), reader.type(1));
    case Opcode.TypeImage:
      return readImage(reader);
    case Opcode.TypeSampler:
      return sampler;
    case Opcode.TypeSampledImage: {
      const texture = reader.type(0);
      if (texture.kind !== 'texture') return reader.fail('the operand must be an image type');
      // Old glslang wraps texel buffers like this, although they have no sampler.
      return texture.shape.dimension === 'buffer' ? texture : types.combined(texture);
    }
    default:
      return reader.unsupported(opcodeName(opcode));
  }
}

function readWidth(reader: Reader, kind: string): number {
  const bits = reader.word(0);
  return bits === 16 || bits === 32 || bits === 64 ? bits : reader.unsupported(`the ${bits}-bit ${kind} type`);
}

function readCount(reader: Reader): number {
  const count = reader.word(1);
  return count >= 2 && count <= 4 ? count : reader.unsupported(`a vector or matrix of ${count} parts`);
}

function readPart(reader: Reader, operand: number): Type {
  const type = reader.type(operand);
  if (type.kind === 'pointer') reader.unsupported('a pointer inside an array or struct');
  return type.kind === 'void' ? reader.fail('a part cannot be void') : type;
}

function readArray(reader: Reader, isSized: boolean): Type {
  const { builder } = reader;
  const element = readPart(reader, 0);
  const stride = reader.outline.decorations[reader.id]?.arrayStride ?? 0;
  if (!isSized) return builder.types.array(element, 0, stride);
  const length = reader.value(1);
  if (length.type.kind !== 'scalar' || !isInteger(length.type)) reader.fail('the length must be an integer');
  const bits = reader.evaluator.valueOf(length) ?? reader.unsupported('this expression for the length of an array');
  const count = Number(decodeBits(length.type, bits as Bits));
  if (count > 0xffff_ffff) builder.fail('an array may have at most 2^32 - 1 elements', 'limit');
  if (!isConstant(length)) return builder.types.array(element, Math.max(count, 1), stride, length);
  return count >= 1 ? builder.types.array(element, count, stride) : reader.fail(`the length is ${count}`);
}

function readStruct(reader: Reader): Type {
  const { outline, id } = reader;
  const decorations = outline.decorations[id];
  const members: MemberInit[] = [];
  for (let index = 0; index < reader.operandCount; index++) {
    const member = decorations?.members?.[index];
    members.push({
      name: outline.memberNames[id]?.[index] ?? '',
      type: readPart(reader, index),
      offset: member?.offset ?? -1,
      matrixStride: member?.matrixStride ?? 0,
      rowMajor: member?.rowMajor ?? false,
      flags: member?.flags ?? Flag.None,
    });
  }
  const struct = reader.builder.types.struct(outline.names[id] ?? '', members);
  if (decorations) reader.structDecorations.set(struct, decorations);
  return struct;
}

/** The `Depth` operand cannot be trusted, so depth is inferred for each variable from its uses. */
function readImage(reader: Reader): Type {
  const element = reader.type(0);
  if (element.kind !== 'scalar' || element === bool) return reader.fail('the sampled type must be a number');
  const dimension = readDimension(reader);
  const isStorage = reader.word(5) === storageImage && dimension !== 'subpass';
  const format = reader.word(6);
  if (format > lastSpirvFormat) reader.unsupported(`image format ${imageFormatName(format)}`);
  return reader.builder.types.texture(element, {
    dimension,
    arrayed: reader.word(3) !== 0,
    multisampled: reader.word(4) !== 0,
    // The IR lists the formats in SPIR-V's order.
    format: isStorage ? texelFormats[format] : undefined,
  });
}

function readDimension(reader: Reader): TextureDimension {
  switch (reader.word(1)) {
    case Dim.Dim1D:
      return '1d';
    case Dim.Dim2D:
      return '2d';
    case Dim.Dim3D:
      return '3d';
    case Dim.Cube:
      return 'cube';
    case Dim.Buffer:
      return 'buffer';
    case Dim.SubpassData:
      return 'subpass';
    default:
      return reader.unsupported(
        reader.word(1) === Dim.Rect ? 'a rectangle image' : `image dimension ${reader.word(1)}`,
      );
  }
}

function addressSpace(reader: Reader, storageClass: StorageClass, pointee: Type): AddressSpace {
  switch (storageClass) {
    case StorageClass.Function:
      return 'function';
    case StorageClass.Private:
      return 'private';
    case StorageClass.Workgroup:
      return 'workgroup';
    case StorageClass.Input:
      return 'input';
    case StorageClass.Output:
      return 'output';
    case StorageClass.UniformConstant:
      return 'handle';
    case StorageClass.PushConstant:
      return 'push';
    case StorageClass.StorageBuffer:
      return 'storage';
    case StorageClass.Image:
      return 'texel';
    case StorageClass.Uniform: {
      const block = withoutArrays(pointee);
      return block.kind === 'struct' && reader.structDecorations.get(block)?.isBufferBlock ? 'storage' : 'uniform';
    }
    default:
      return reader.unsupported(`storage class ${storageClassName(storageClass)}`);
  }
}
