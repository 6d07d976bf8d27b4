import type { Instruction } from '@shader/ir';
import type { ArrayType, AtomicType, CombinedType, PointerType, StructType, TextureType } from '@shader/types';
import {
  ArrayTypeField,
  AtomicTypeField,
  CombinedTypeField,
  DeclarationField,
  MemberField,
  PointerTypeField,
  StructTypeField,
  TextureTypeField,
} from '../fields.js';
import { dimensionNumbers, formatNumbers, spaceNumbers } from '../kinds.js';
import type { DeclarationWriter } from './declarations.js';

type DeclaredType = ArrayType | StructType | PointerType | AtomicType | TextureType | CombinedType;

/** Declares a type, after its parts. */
export function declareType(out: DeclarationWriter, type: DeclaredType): void {
  if (type.kind === 'struct') return declareStruct(out, type);
  const { wire } = out;
  const element = out.type(type.element);
  switch (type.kind) {
    case 'array':
      return declareArray(out, type, element);
    case 'pointer':
      return out.declareAhead(DeclarationField.Pointer, () => {
        wire.uint(PointerTypeField.Element, element);
        wire.uint(PointerTypeField.Space, spaceNumbers[type.space]);
      });
    case 'atomic':
      return out.declareAhead(DeclarationField.Atomic, () => wire.uint(AtomicTypeField.Element, element));
    case 'combined':
      return out.declareAhead(DeclarationField.Combined, () => wire.uint(CombinedTypeField.Element, element));
    default:
      return declareTexture(out, type, element);
  }
}

function declareArray(out: DeclarationWriter, array: ArrayType, element: number): void {
  const { wire } = out;
  const length = array.length && out.value(array.length as Instruction);
  out.declare(DeclarationField.Array, () => {
    wire.uint(ArrayTypeField.Element, element);
    wire.uint64(ArrayTypeField.Count, array.count);
    wire.uint(ArrayTypeField.Stride, array.stride);
    wire.optional(ArrayTypeField.Length, length);
  });
}

function declareStruct(out: DeclarationWriter, struct: StructType): void {
  const { wire, strings } = out;
  const types = struct.members.map((member) => out.type(member.type));
  out.declareAhead(DeclarationField.Struct, () => {
    wire.uint(StructTypeField.Name, strings.name(struct.name));
    struct.members.forEach((member, index) =>
      wire.message(StructTypeField.Members, () => {
        wire.uint(MemberField.Name, strings.name(member.name));
        wire.uint(MemberField.Type, types[index]);
        wire.uint(MemberField.Flags, member.flags);
        wire.optional(MemberField.Offset, member.offset);
        wire.uint(MemberField.MatrixStride, member.matrixStride);
        wire.bool(MemberField.RowMajor, member.rowMajor);
      }),
    );
    wire.uint64(StructTypeField.Size, struct.size);
    wire.uint(StructTypeField.Alignment, struct.alignment);
  });
}

function declareTexture(out: DeclarationWriter, { shape }: TextureType, element: number): void {
  const { wire } = out;
  out.declareAhead(DeclarationField.Texture, () => {
    wire.uint(TextureTypeField.Element, element);
    wire.uint(TextureTypeField.Dimension, dimensionNumbers[shape.dimension]);
    wire.bool(TextureTypeField.Arrayed, shape.arrayed);
    wire.bool(TextureTypeField.Multisampled, shape.multisampled);
    wire.bool(TextureTypeField.Depth, shape.depth);
    wire.optional(TextureTypeField.Format, shape.format && formatNumbers[shape.format]);
  });
}
