// A type manager checks nothing, so the rules on a type's parts are here. Each reader starts at the length of its
// message and leaves the message before it checks anything, so that a newer field is not mistaken for damage.
import { limits, ShaderError } from '@shader/ir';
import { describeType, isInteger, type Member, type ScalarType, type Type } from '@shader/types';
import { malformed } from '../errors.js';
import {
  ArrayTypeField,
  AtomicTypeField,
  CombinedTypeField,
  MemberField,
  PointerTypeField,
  StructTypeField,
  TextureTypeField,
} from '../fields.js';
import { dimensionNumbers, formatNumbers, kindOf, spaceNumbers } from '../kinds.js';
import { type Context, knownFlags } from './context.js';

export function readArray(context: Context): Type {
  const { wire, builder } = context;
  const outerEnd = wire.enter();
  const element = wire.uint(ArrayTypeField.Element);
  const count = wire.uint64(ArrayTypeField.Count);
  const stride = wire.uint(ArrayTypeField.Stride);
  const length = context.optionalValue(wire.optional(ArrayTypeField.Length));
  wire.leave(outerEnd, ArrayTypeField.Length);
  if (length && !(length.type.kind === 'scalar' && isInteger(length.type))) malformed('a length must be an integer');
  return checkDepth(builder.types.array(part(context, element), count, stride, length));
}

export function readStruct(context: Context): Type {
  const { wire } = context;
  const outerEnd = wire.enter();
  const name = context.name(wire.uint(StructTypeField.Name));
  const members: Member[] = [];
  while (wire.hasDelimited(StructTypeField.Members)) members.push(readMember(context));
  const layout = { size: wire.uint64(StructTypeField.Size), alignment: wire.uint(StructTypeField.Alignment) };
  wire.leave(outerEnd, StructTypeField.Alignment);
  return checkDepth(context.builder.types.struct(name, members, layout));
}

function readMember(context: Context): Member {
  const { wire } = context;
  const outerEnd = wire.enter();
  const name = context.name(wire.uint(MemberField.Name));
  const type = wire.uint(MemberField.Type);
  const flags = knownFlags(wire.uint(MemberField.Flags));
  const offset = wire.optional(MemberField.Offset) ?? -1;
  const matrixStride = wire.uint(MemberField.MatrixStride);
  const rowMajor = wire.bool(MemberField.RowMajor);
  wire.leave(outerEnd, MemberField.RowMajor);
  return { name, type: part(context, type), offset, matrixStride, rowMajor, flags };
}

export function readPointer(context: Context): Type {
  const { wire } = context;
  const outerEnd = wire.enter();
  const element = wire.uint(PointerTypeField.Element);
  const space = kindOf(spaceNumbers, wire.uint(PointerTypeField.Space), 'address space');
  wire.leave(outerEnd, PointerTypeField.Space);
  return context.builder.types.pointer(space, part(context, element));
}

export function readAtomic(context: Context): Type {
  const { wire } = context;
  const outerEnd = wire.enter();
  const element = wire.uint(AtomicTypeField.Element);
  wire.leave(outerEnd, AtomicTypeField.Element);
  return context.builder.types.atomic(asScalar(context.type(element)));
}

export function readTexture(context: Context): Type {
  const { wire } = context;
  const outerEnd = wire.enter();
  const element = wire.uint(TextureTypeField.Element);
  const dimension = kindOf(dimensionNumbers, wire.uint(TextureTypeField.Dimension), 'texture dimension');
  const arrayed = wire.bool(TextureTypeField.Arrayed);
  const multisampled = wire.bool(TextureTypeField.Multisampled);
  const depth = wire.bool(TextureTypeField.Depth);
  const formatNumber = wire.optional(TextureTypeField.Format);
  wire.leave(outerEnd, TextureTypeField.Format);
  const format = formatNumber === undefined ? undefined : kindOf(formatNumbers, formatNumber, 'texel format');
  const shape = { dimension, arrayed, multisampled, depth, format };
  return context.builder.types.texture(asScalar(context.type(element)), shape);
}

export function readCombined(context: Context): Type {
  const { wire } = context;
  const outerEnd = wire.enter();
  const element = wire.uint(CombinedTypeField.Element);
  wire.leave(outerEnd, CombinedTypeField.Element);
  const texture = context.type(element);
  if (texture.kind !== 'texture') malformed(`${describeType(texture)} is not a texture`);
  return context.builder.types.combined(texture);
}

export function asScalar(type: Type): ScalarType {
  return type.kind === 'scalar' ? type : malformed(`${describeType(type)} is not a scalar`);
}

/** The type of an element, a member or a pointee. */
export function part(context: Context, reference: number): Type {
  const type = context.type(reference);
  if (type.kind === 'pointer' || type.kind === 'void') malformed(`memory cannot hold ${describeType(type)}`);
  return type;
}

/** Every type is checked as it is made, since the code that measures and describes types recurses. */
function checkDepth(type: Type): Type {
  if (type.depth <= limits.typeDepth) return type;
  throw new ShaderError('limit', `a type is nested more than ${limits.typeDepth} deep`);
}
