// Spells types, and declares each struct when it is first named.
import { indentation, type Namer, Precedence } from '@shader/emit';
import { type Instruction, LazySet } from '@shader/ir';
import {
  type ArrayType,
  describeType,
  type NumericType,
  scalarOf,
  sizeOf,
  type StructType,
  type Type,
} from '@shader/types';
import type { Field, Stored } from '../analysis/layouts.js';
import { isEarly } from '../lower/operands.js';
import { checkAggregate, checkByteSize } from '../lower/tint-limits.js';
import type { Writer } from '../writer.js';
import { indexLiteral } from './literals.js';
import { makeMemberNamer, withoutPrefix } from './names.js';

const suffixes = { int: 'i', uint: 'u', float: 'f' };

/** The names in one struct. Every declaration of it has the same. */
interface MemberScope {
  readonly namer: Namer;
  readonly names: readonly string[];
  readonly components: (string[] | undefined)[];
}

export class TypePrinter {
  /** For each type's id, its name, and for a struct the names of its members. */
  private readonly names: (string | undefined)[] = [];
  private readonly scopes: (MemberScope | undefined)[] = [];
  /** The workgroup arrays whose lengths stay override expressions. */
  readonly openLengths = new LazySet<ArrayType>();

  constructor(private readonly writer: Writer) {}

  /** The type of a value, or of memory that holds such values as they are. */
  name(type: Type): string {
    return (this.names[type.id] ??= this.spell(type));
  }

  memberNames(struct: StructType): readonly string[] {
    return this.scopeOf(struct).names;
  }

  /** The names of the members that stand for the components of a vector which is split. */
  componentNames(struct: StructType, member: number): readonly string[] {
    const { namer, names, components } = this.scopeOf(struct);
    const letters = [...'xyzw'.slice(0, struct.members[member].type.count)];
    return (components[member] ??= letters.map((letter) => namer.local(`${names[member]}_${letter}`)));
  }

  private scopeOf(struct: StructType): MemberScope {
    const known = this.scopes[struct.id];
    if (known) return known;
    const namer = makeMemberNamer(this.writer.options);
    const names = struct.members.map(({ name }, index) => namer.local(name || `member_${index}`));
    return (this.scopes[struct.id] = { namer, names, components: [] });
  }

  /** The type that memory is declared with. */
  storedName(stored: Stored): string {
    return stored.isPlain ? this.name(stored.type) : (stored.name ||= this.spellStored(stored));
  }

  /** The one member of the struct that gives an array's elements their stride. */
  get wrappedName(): string {
    return this.writer.options.minify ? 'a' : 'value';
  }

  private spell(type: Type): string {
    const { writer } = this;
    switch (type.kind) {
      case 'scalar':
      case 'vector':
      case 'matrix':
        return this.spellNumeric(type);
      case 'atomic':
        return `atomic<${this.name(type.element)}>`;
      case 'array':
        return this.spellArray(type, this.name(type.element));
      case 'struct': {
        const stored = writer.layouts.of(type);
        return this.declareStruct(type, stored.isPlain && stored.isPossible ? stored.fields : undefined);
      }
      case 'pointer':
        return `ptr<${type.space}, ${this.name(type.element)}>`;
      default:
        return writer.unsupported(`value of type ${describeType(type)}`);
    }
  }

  private spellNumeric(type: NumericType): string {
    const { numeric, bits, count } = type;
    if (bits === 64 || (bits === 16 && numeric !== 'float'))
      this.writer.unsupported(`${bits}-bit ${numeric === 'float' ? 'float' : 'integer'}s`);
    if (bits === 16) this.writer.enable('f16');
    if (type.kind === 'scalar' || numeric === 'bool') return describeType(type);
    const suffix = bits === 16 ? 'h' : suffixes[numeric];
    return type.kind === 'vector' ? `vec${count}${suffix}` : `mat${count}x${type.element.count}${suffix}`;
  }

  private spellArray(type: ArrayType, element: string): string {
    const { emitter, overrides } = this.writer;
    checkAggregate(this.writer, type);
    if (type.count === 0) return `array<${element}>`;
    if (this.openLengths.has(type) && !isEarly(this.writer, type.length as Instruction))
      this.writer.unsupported('way to work out this length from overrides', "the option 'overrides' gives the value");
    // Brackets keep an operator in the length from closing the template list.
    const length = this.openLengths.has(type)
      ? emitter.value(type.length as Instruction).within(Precedence.Additive)
      : overrides.lengthOf(type);
    return `array<${element}, ${length}>`;
  }

  private spellStored(stored: Stored): string {
    const { type, element, matrix, wrapperSize } = stored;
    if (matrix) return this.name(matrix);
    if (type.kind === 'struct') return this.declareStruct(type, stored.fields);
    if (!element) {
      const atomic = `atomic<${this.name(scalarOf(type))}>`;
      return type.count > 1 ? `array<${atomic}, ${type.count}>` : atomic;
    }
    const inner = this.storedName(element);
    return this.spellArray(type as ArrayType, wrapperSize > 0 ? this.declareWrapper(inner, wrapperSize) : inner);
  }

  private declareWrapper(element: string, size: number): string {
    const { declarations, namer } = this.writer;
    return declarations.once(`${element} in ${size}`, () => {
      const name = namer.global(`Padded_${element}`);
      declarations.add(
        `struct ${name} {\n${indentation}@size(${indexLiteral(size)}) ${this.wrappedName}: ${element},\n}`,
      );
      return name;
    });
  }

  /** Without `fields`, the struct is for values only, and its layout does not matter. */
  private declareStruct(type: StructType, fields: readonly Field[] | undefined): string {
    const { declarations, namer } = this.writer;
    checkAggregate(this.writer, type);
    checkByteSize(this.writer, fields?.reduce((sum, { size }) => sum + size, 0) ?? 0);
    const name = namer.global(withoutPrefix(type.name), 'Struct');
    const names = this.memberNames(type);
    let lines = '';
    if (fields) for (const field of fields) lines += this.spellField(type, field);
    else type.members.forEach((member, index) => (lines += memberLine(`${names[index]}: ${this.name(member.type)}`)));
    // A struct cannot be empty.
    lines ||= memberLine(`${this.scopeOf(type).namer.local('padding')}: u32`);
    declarations.add(`struct ${name} {\n${lines}}`);
    return name;
  }

  private spellField(struct: StructType, { member, stored, size }: Field): string {
    if (!stored) return memberLine(`${this.scopeOf(struct).namer.local('padding')}: u32`, 0, size);
    const padding = size - stored.size;
    if (!stored.isSplit)
      return memberLine(`${this.memberNames(struct)[member]}: ${this.storedName(stored)}`, stored.size, padding);
    const scalar = scalarOf(stored.type);
    const lines = this.componentNames(struct, member).map((name, index, all) =>
      memberLine(`${name}: ${this.name(scalar)}`, sizeOf(scalar), index === all.length - 1 ? padding : 0),
    );
    return lines.join('');
  }
}

function memberLine(member: string, size = 0, padding = 0): string {
  return `${indentation}${padding > 0 ? `@size(${indexLiteral(size + padding)}) ${member}` : member},\n`;
}
