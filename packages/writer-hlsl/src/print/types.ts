import { indentation, Namer } from '@shader/emit';
import { type Instruction, LazySet } from '@shader/ir';
import {
  type ArrayType,
  type Member,
  type NumericType,
  type StructType,
  type Type,
  withoutArrays,
} from '@shader/types';
import { paddingBefore } from '../lower/packing.js';
import type { Writer } from '../writer.js';
import { handleTypeName } from './handles.js';
import { isReserved } from './reserved-words.js';

export interface StructInfo {
  readonly name: string;
  readonly memberNames: readonly string[];
  /** For each member, the widths of the padding vectors before it. Undefined unless a constant buffer holds the struct. */
  readonly padding: readonly (readonly number[])[] | undefined;
}

/** Spells types, and declares each struct when it is first needed. */
export class TypePrinter {
  private readonly names: (string | undefined)[] = [];
  private readonly structs: (StructInfo | undefined)[] = [];
  /** The structs that must be padded to their offsets. All are known before any is declared. */
  readonly packedStructs = new LazySet<StructType>();
  /** Types, macros and array lengths: the names that a member must not hide. */
  readonly namesInStructs = new LazySet<string>();

  constructor(private readonly writer: Writer) {}

  /** The name of a type, or for an array that of its innermost element. */
  name(type: Type): string {
    return (this.names[type.id] ??= this.spell(type));
  }

  /** `float name[4]` */
  declaration(type: Type, name: string): string {
    return type.kind === 'array' ? `${this.name(type)} ${name}${this.dimensions(type)}` : `${this.name(type)} ${name}`;
  }

  /** `[4][2]`, or nothing if the type is no array. */
  dimensions(type: Type): string {
    let text = '';
    for (; type.kind === 'array'; type = type.element) text += `[${type.count === 0 ? '' : this.lengthOf(type)}]`;
    return text;
  }

  lengthOf({ length, count }: ArrayType): string {
    return length ? this.writer.constants.sizeOf(length as Instruction).text : String(count);
  }

  /** A name for the whole type. HLSL has no other way for a function to return an array. */
  alias(type: Type): string {
    if (type.kind !== 'array') return this.name(type);
    return this.writer.declarations.once(`array ${type.id}`, () => {
      const name = this.writer.namer.global(`${this.name(type)}_array`);
      this.writer.declarations.add(`typedef ${this.declaration(type, name)};`, 'typedef');
      return name;
    });
  }

  /**
   * A member of a constant buffer, or of a struct in one. An IR column is an HLSL row, so the two majornesses swap names. Stating
   * it keeps the compiler's packing flags from mattering.
   */
  memberDeclaration(member: Member, name: string): string {
    const declaration = this.declaration(member.type, name);
    if (withoutArrays(member.type).kind !== 'matrix') return declaration;
    return `${member.rowMajor ? 'column_major' : 'row_major'} ${declaration}`;
  }

  struct(type: StructType): StructInfo {
    return (this.structs[type.id] ??= this.declareStruct(type));
  }

  private spell(type: Type): string {
    switch (type.kind) {
      case 'void':
        return 'void';
      case 'scalar':
        return this.scalarName(type);
      case 'vector':
        return this.scalarName(type) + type.count;
      case 'matrix':
        return `${this.scalarName(type)}${type.count}x${type.element.count}`;
      case 'struct':
        return this.struct(type).name;
      case 'array':
      case 'atomic':
      case 'pointer':
        return this.name(type.element);
      default:
        return handleTypeName(this.writer, type);
    }
  }

  private scalarName({ numeric, bits }: NumericType): string {
    if (bits === 32) return numeric;
    if (bits === 64 && numeric === 'float') return 'double';
    this.writer.requireModel(
      bits === 16 ? 62 : 60,
      `the ${bits}-bit ${numeric === 'float' ? 'float' : 'integer'} type`,
    );
    if (bits === 16) this.writer.requireFlags('-enable-16bit-types');
    return `${numeric}${bits}_t`;
  }

  private declareStruct(type: StructType): StructInfo {
    for (const member of type.members) this.name(member.type);
    const name = this.writer.namer.global(type.name, 'Struct');
    this.namesInStructs.add(name);
    const members = new Namer((word) => isReserved(word) || this.namesInStructs.has(word));
    const memberNames = type.members.map((member, index) => members.global(member.name, `member${index}`));
    const padding = this.packedStructs.has(type) ? paddingBefore(type) : undefined;
    let text = `struct ${name} {\n`;
    type.members.forEach((member, index) => {
      for (const width of padding?.[index] ?? [])
        text += `${indentation}uint${width > 1 ? width : ''} ${members.global('padding')};\n`;
      const memberName = memberNames[index];
      text += `${indentation}${padding ? this.memberDeclaration(member, memberName) : this.declaration(member.type, memberName)};\n`;
    });
    // FXC cannot make a value of an empty struct.
    if (type.count === 0) text += `${indentation}uint unused;\n`;
    this.writer.declarations.add(`${text}};`);
    return { name, memberNames, padding };
  }
}
