import {
  type AddressSpace,
  builtinTypes,
  describeType,
  isInteger,
  type MemberInit,
  partOf,
  type ScalarType,
  type StructType,
  type TexelFormat,
  texelFormats,
  type TextureDimension,
  type TextureShape,
  type Type,
  TypeManager,
} from '@shader/types';
import type { Builder } from '../builder.js';
import { checkTypeDepth } from '../check/declarations.js';
import type { Instruction } from '../instruction.js';
import { limits } from '../limits.js';
import { parseAttributes, settingReaders } from './attributes.js';
import { LabelTable, parseName } from './labels.js';
import { parseNumber, startsNumber } from './numbers.js';
import type { Scanner, Token } from './scanner.js';

// prettier-ignore
const addressSpaces: Record<AddressSpace, true> = {
  function: true, private: true, workgroup: true, uniform: true, storage: true, push: true, handle: true, input: true,
  output: true, texel: true,
};
// prettier-ignore
const dimensions: Record<TextureDimension, true> = {
  '1d': true, '2d': true, '3d': true, cube: true, buffer: true, subpass: true,
};

/** What a pointer, a matrix and its parts add to the brackets around the deepest type or constant. */
const spareDepth = 8;

/** Reads types and values, and keeps the labels that stand for them. */
export class OperandParser {
  readonly values: LabelTable<Instruction>;
  private readonly structs: LabelTable<StructType>;
  private readonly builtinsByName = new Map(builtinTypes.map((type) => [describeType(type), type]));
  private depth = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly builder: Builder,
  ) {
    this.values = new LabelTable(scanner, '%', 'a value');
    this.structs = new LabelTable(scanner, '$', 'a struct');
  }

  /** Gives a new value its flags, and its name if it has a label. */
  define(label: Token | undefined, value: Instruction, flags: number): void {
    value.flags = flags;
    if (!label) return;
    value.name = this.values.nameIn(label);
    this.values.define(label, value);
  }

  /** `implied` is the type that a number without a suffix gets. */
  value(implied?: Type): Instruction {
    const { scanner, builder } = this;
    if (this.values.isNext) return this.values.use();
    const { text, offset } = scanner.token;
    builder.position = offset;
    if (text === 'true' || text === 'false') return builder.bool(scanner.next().text === 'true');
    if (startsNumber(text)) {
      const { type, bits } = parseNumber(scanner, implied);
      return builder.constant(type, bits);
    }
    if (scanner.accept('zero')) return builder.zero(this.angled(() => this.type()));
    return scanner.accept('bits') ? this.exactScalar() : this.nested(() => this.composite());
  }

  /** Takes `= value`, if that comes next. */
  initialValue(type: Type): Instruction | undefined {
    return this.scanner.accept('=') ? this.value(type) : undefined;
  }

  addressSpace(): AddressSpace {
    return this.scanner.oneOf(addressSpaces, 'an address space');
  }

  type(what = 'a type'): Type {
    const { scanner, builder } = this;
    if (this.structs.isNext) return this.structs.use();
    const token = scanner.next();
    switch (token.text) {
      case 'array':
        return this.checked(
          this.angled(() => this.array()),
          token,
        );
      case 'ptr':
        return this.angled(() => this.pointer());
      case 'atomic':
        return builder.types.atomic(this.angled(() => this.scalar()));
      case 'texture':
        return this.angled(() => this.texture());
      case 'combined':
        return this.angled(() => this.combined());
    }
    const hasComponents = /^(vec|mat)/.test(token.text) && scanner.is('<');
    const name = hasComponents ? `${token.text}<${describeType(this.angled(() => this.scalar()))}>` : token.text;
    return this.builtinsByName.get(name) ?? scanner.expected(what, { ...token, text: name });
  }

  /** Takes what follows the keyword `struct`. */
  declareStruct(): void {
    const { scanner } = this;
    const label = this.structs.take();
    const stated: { size?: number; alignment?: number } = {};
    parseAttributes(scanner, settingReaders(scanner, stated, { size: 'number', alignment: 'number' }), false);
    const members: MemberInit[] = [];
    scanner.expect('{');
    while (!scanner.accept('}')) {
      members.push(this.member());
      if (!scanner.accept(',')) scanner.endStatement();
    }
    const { size, alignment } = new TypeManager().struct('', members);
    const struct = this.builder.types.struct(this.structs.nameIn(label), members, { size, alignment, ...stated });
    this.structs.define(label, this.checked(struct, label));
  }

  private member(): MemberInit {
    const { scanner } = this;
    const name = parseName(scanner);
    scanner.expect(':');
    const member = { name, type: this.part(), offset: -1, matrixStride: 0, rowMajor: false };
    const flags = parseAttributes(scanner, {
      ...settingReaders(scanner, member, { offset: 'number', matrixStride: 'number' }),
      row_major: () => (member.rowMajor = true),
    });
    return { ...member, flags };
  }

  private exactScalar(): Instruction {
    const { scanner } = this;
    const type = this.angled(() => this.scalar());
    scanner.expect('(');
    if (!/^0x[\da-fA-F]{1,16}$/.test(scanner.token.text)) scanner.expected('bits in hexadecimal');
    const bits = BigInt(scanner.next().text);
    scanner.expect(')');
    if (bits >> BigInt(type.bits)) this.builder.fail(`${describeType(type)} has only ${type.bits} bits`);
    return this.builder.constant(type, type.bits === 64 ? bits : Number(bits));
  }

  private composite(): Instruction {
    const { offset } = this.scanner.token;
    const type = this.type('a value');
    const parts = this.scanner.list('(', ')', (index) => this.value(partOf(type, index)));
    this.builder.position = offset;
    if (type.kind === 'vector' && parts.length === 1) return this.builder.splat(type, parts[0]);
    return this.builder.composite(type, parts);
  }

  private scalar(): ScalarType {
    const type = this.builtinsByName.get(this.scanner.token.text);
    if (type?.kind !== 'scalar') return this.scanner.expected('a scalar type');
    this.scanner.next();
    return type;
  }

  /** The type of an element, a member or a pointee. */
  private part(): Type {
    if (this.scanner.is('ptr') || this.scanner.is('void')) this.scanner.expected('a type that memory can hold');
    return this.type();
  }

  private array(): Type {
    const { scanner } = this;
    const element = this.part();
    let length: Instruction | undefined;
    let count = 0;
    let stride = 0;
    let hasMore = scanner.accept(',');
    if (hasMore && !scanner.is('stride')) {
      if (this.values.isNext) length = this.overriddenLength();
      count = scanner.natural();
      hasMore = scanner.accept(',');
    }
    if (hasMore) {
      scanner.expect('stride');
      scanner.expect('=');
      stride = scanner.natural();
    }
    return this.builder.types.array(element, count, stride, length);
  }

  private overriddenLength(): Instruction {
    const { token } = this.scanner;
    const length = this.values.use();
    if (!this.builder.isModuleValue(length) || length.type.kind !== 'scalar' || !isInteger(length.type)) {
      this.scanner.fail('a length must be an integer override, or an expression of overrides', token);
    }
    if (!this.scanner.accept('=')) this.scanner.expected("'=' and the length under the overrides' defaults");
    return length;
  }

  private pointer(): Type {
    const space = this.addressSpace();
    this.scanner.expect(',');
    return this.builder.types.pointer(space, this.part());
  }

  private texture(): Type {
    const { scanner } = this;
    const dimension = scanner.oneOf(dimensions, 'a dimension');
    scanner.expect(',');
    const element = this.scalar();
    const shape: { -readonly [Key in keyof TextureShape]?: TextureShape[Key] } = {};
    while (scanner.accept(',')) {
      const { text } = scanner.token;
      if (text === 'arrayed' || text === 'multisampled' || text === 'depth') shape[text] = true;
      else if (texelFormats.includes(text as TexelFormat) && !shape.format) shape.format = text as TexelFormat;
      else scanner.expected('arrayed, multisampled, depth or one texel format');
      scanner.next();
    }
    return this.builder.types.texture(element, { ...shape, dimension });
  }

  private combined(): Type {
    const { token } = this.scanner;
    const texture = this.type();
    return texture.kind === 'texture'
      ? this.builder.types.combined(texture)
      : this.scanner.expected('a texture', token);
  }

  private checked<Checked extends Type>(type: Checked, token: Token): Checked {
    this.builder.position = token.offset;
    checkTypeDepth(this.builder, type);
    return type;
  }

  private angled<Result>(read: () => Result): Result {
    this.scanner.expect('<');
    const result = this.nested(read);
    this.scanner.expect('>');
    return result;
  }

  private nested<Result>(read: () => Result): Result {
    if (++this.depth > limits.typeDepth + spareDepth) {
      this.scanner.fail(`a type or constant is nested more than ${limits.typeDepth} deep`, undefined, 'limit');
    }
    const result = read();
    this.depth--;
    return result;
  }
}
