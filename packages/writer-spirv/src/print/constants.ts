// Constants, each declared once, and overrides with their expressions.
import { type Bits, encodeBits, type Instruction, isConstant, LazyMap, Op, type Override } from '@shader/ir';
import { Decoration, Opcode } from '@shader/spirv';
import { bool, isInteger, scalarOf, type Type, u32 } from '@shader/types';
import { lowerInstruction } from '../lower/operations.js';
import { isSpecializable } from '../lower/specializable.js';
import type { SpecializationConstant } from '../options.js';
import type { Writer } from '../writer.js';
import { keyOf } from './section.js';

export class Constants {
  readonly specializationConstants: SpecializationConstant[] = [];
  /** For each scalar type's id, its constants by their bits. */
  private readonly scalars: (Map<Bits, number> | undefined)[] = [];
  private readonly composites = new LazyMap<string | number, number>();
  private assignedSpecIds: Map<Instruction, number> | undefined = undefined;
  /** For each global's id, an override that it depends on and that the pipeline may set. */
  private openOverrides: (Instruction | undefined)[] | undefined = undefined;
  /** For each override whose default is an open expression, its two specialisation constants. */
  private readonly twins = new LazyMap<Instruction, [number, number]>();

  constructor(private readonly writer: Writer) {}

  u32(value: number): number {
    return this.scalar(u32, value);
  }

  /** A number in every component of a scalar or vector. */
  number(type: Type, value: number): number {
    const scalar = scalarOf(type);
    const id = this.scalar(scalar, encodeBits(scalar, value));
    return type === scalar
      ? id
      : this.composite(Opcode.ConstantComposite, type, new Array<number>(type.count).fill(id));
  }

  scalar(type: Type, bits: Bits): number {
    const known = (this.scalars[type.id] ??= new Map<Bits, number>());
    const key = typeof bits === 'number' ? bits | 0 : bits;
    let id = known.get(key);
    if (id === undefined) known.set(key, (id = this.declareScalar(type, bits, false)));
    return id;
  }

  composite(opcode: Opcode, type: Type, parts: readonly number[]): number {
    const typeId = this.writer.types.id(type);
    const key = keyOf(opcode, typeId, parts);
    let id = this.composites.get(key);
    if (id === undefined) {
      this.composites.set(key, (id = this.writer.newId()));
      this.writer.globals.addResult(opcode, typeId, id, parts);
    }
    return id;
  }

  /** The id of a value that has none yet: a constant, or an expression that only a function can compute. */
  idOf(value: Instruction): number {
    const { writer } = this;
    if (value.op === Op.Constant) return (writer.ids[value.id] = this.scalar(value.type, value.data));
    if (isConstant(value)) {
      const parts = value.args.map((part) => writer.id(part));
      return (writer.ids[value.id] = this.composite(
        value.op === Op.Zero ? Opcode.ConstantNull : Opcode.ConstantComposite,
        value.type,
        parts,
      ));
    }
    if (value.op === Op.Variable)
      writer.fail('invalid', 'an input or output is used, but the entry point does not list it');
    return writer.function.prologueIds.get(value) ?? this.computeInPrologue(value);
  }

  /** Whether a value of the module is a SPIR-V constant, specialisable or not. */
  isConstant(value: Instruction): boolean {
    return isConstant(value) || this.writer.ids[value.id] !== 0;
  }

  /** An override that a value depends on, and that the pipeline may set. */
  openOverrideIn(value: Instruction): Instruction | undefined {
    return isConstant(value) ? undefined : (this.openOverrides ??= this.findOpenOverrides())[value.id];
  }

  private findOpenOverrides(): (Instruction | undefined)[] {
    const { module, overrides } = this.writer;
    const open: (Instruction | undefined)[] = [];
    for (const global of module.globals) {
      if (global.op !== Op.Override) for (const arg of global.args) open[global.id] ??= open[arg.id];
      else if (!overrides.given.has(global)) open[global.id] = global;
    }
    return open;
  }

  /** An array's length or a workgroup's size, which has to be a constant. */
  sizeId(size: Instruction): number {
    const { writer } = this;
    const open = this.openOverrideIn(size);
    if (!open) return this.number(size.type, writer.overrides.positiveInteger(size, 'the length of an array'));
    if (this.isConstant(size)) return writer.id(size);
    return this.failWithout(open, 'no specialisation constant can compute this size');
  }

  failWithout(override: Instruction, problem: string): never {
    return this.writer.fail('unsupported', `${problem}; give override '${override.name || override.data}' a value`);
  }

  /** Declares an override, or an expression of overrides if a specialisation constant can hold it. */
  declare(global: Instruction): void {
    const { writer } = this;
    const isUsed = writer.plan.uses[global.id] > 0;
    if (global.op === Op.Override && (isUsed || writer.isWholeModule)) return this.declareOverride(global);
    if (!isUsed) return;
    if (!isSpecializable(writer, global) || !global.args.every((arg) => this.isConstant(arg))) return;
    writer.types.noteArithmetic(global.type);
    const { bound } = writer;
    const id = (writer.ids[global.id] = this.specializing(() => lowerInstruction(writer, global)));
    if (id >= bound) writer.name(id, global.name);
  }

  /** Makes specialisation constants of the instructions that `emit` adds. */
  specializing(emit: () => number): number {
    const { writer } = this;
    const { code } = writer;
    writer.code = writer.globals;
    const id = emit();
    writer.code = code;
    return id;
  }

  private declareOverride(override: Override): void {
    const { writer } = this;
    const { type, name, args } = override;
    const given = writer.overrides.given.get(override);
    if (given !== undefined) return void (writer.ids[override.id] = this.scalar(type, given));
    const specId = override.data ?? ((this.assignedSpecIds ??= this.assignSpecIds()).get(override) as number);
    const declareWith = (bits: Bits): number => {
      const id = this.declareScalar(type, bits, true);
      writer.decorate(id, Decoration.SpecId, specId);
      return id;
    };
    const literal = this.literalDefaultOf(override);
    const id = declareWith(literal ?? encodeBits(type, 0));
    writer.name(id, name);
    this.specializationConstants.push({ name, id: specId, hasDefault: args.length > 0 });
    if (literal !== undefined) return void (writer.ids[override.id] = id);
    if (writer.plan.uses[override.id] === 0) return;
    this.twins.set(override, [id, declareWith(encodeBits(type, 1))]);
    if (type.numeric !== 'float' && this.isConstant(args[0]))
      writer.ids[override.id] = this.specializing(() => this.setOrDefault(override));
  }

  /** Without a default, an integer starts at 1, which a length or a size may be. */
  private literalDefaultOf({ type, args: [initial] }: Override): Bits | undefined {
    if (!initial) return encodeBits(type, isInteger(type) ? 1 : 0);
    return this.openOverrideIn(initial) ? undefined : (this.writer.overrides.valueOf(initial) as Bits | undefined);
  }

  /**
   * A specialisation constant's default must be a literal. For any other, two constants share the id and differ in their
   * literals, so that they are equal only if the pipeline sets them.
   */
  private setOrDefault(override: Instruction): number {
    const { writer } = this;
    const { type, args } = override;
    const twins = this.twins.get(override) as [number, number];
    const equal = isInteger(type) ? Opcode.IEqual : type === bool ? Opcode.LogicalEqual : Opcode.FOrdEqual;
    return writer.emit(Opcode.Select, type, [writer.emit(equal, bool, twins), twins[0], writer.id(args[0])]);
  }

  /** Overrides without an id take the lowest free ones in order, whichever of them an output declares. */
  private assignSpecIds(): Map<Instruction, number> {
    const overrides = this.writer.module.globals.filter(({ op }) => op === Op.Override);
    const taken = new Set(overrides.map(({ data }) => data));
    const assigned = new Map<Instruction, number>();
    let next = 0;
    for (const override of overrides) {
      while (taken.has(next)) next++;
      if (override.data === undefined) assigned.set(override, next++);
    }
    return assigned;
  }

  private declareScalar(type: Type, bits: Bits, isSpecializable: boolean): number {
    const { writer } = this;
    const typeId = writer.types.id(type);
    const id = writer.newId();
    writer.types.noteArithmetic(type);
    if (type.numeric !== 'bool')
      writer.globals.addResult(
        isSpecializable ? Opcode.SpecConstant : Opcode.Constant,
        typeId,
        id,
        literalWords(type, bits),
      );
    else if (isSpecializable)
      writer.globals.addResult(bits ? Opcode.SpecConstantTrue : Opcode.SpecConstantFalse, typeId, id, []);
    else writer.globals.addResult(bits ? Opcode.ConstantTrue : Opcode.ConstantFalse, typeId, id, []);
    return id;
  }

  /** A value and all that it is made of, short of what is known, each after its operands. */
  private dependenciesOf(value: Instruction, isKnown: (value: Instruction) => boolean): Instruction[] {
    const found = new Set([value]);
    for (const each of found) for (const arg of each.args) if (!isKnown(arg)) found.add(arg);
    return [...found].sort((a, b) => a.id - b.id);
  }

  private computeInPrologue(value: Instruction): number {
    const { writer } = this;
    const { code, current } = writer;
    const { prologue, prologueIds } = writer.function;
    writer.code = prologue;
    for (const each of this.dependenciesOf(value, (arg) => this.isConstant(arg) || prologueIds.has(arg))) {
      prologueIds.set(each, each.op === Op.Override ? this.setOrDefault(each) : lowerInstruction(writer, each));
    }
    writer.code = code;
    writer.current = current;
    return prologueIds.get(value) as number;
  }
}

/** A literal fills whole words, the low one first. A narrow signed one is extended by its sign. */
export function literalWords(type: Type, bits: Bits): number[] {
  if (typeof bits === 'bigint') return [Number(BigInt.asIntN(32, bits)), Number(BigInt.asIntN(32, bits >> 32n))];
  return [type.bits === 16 && type.numeric === 'int' ? (bits << 16) >> 16 : bits | 0];
}
