import {
  BindingChoices,
  type Diagnostic,
  type ErrorCode,
  Flag,
  type Instruction,
  LazyMap,
  LazySet,
  Memory,
  type Module,
  type NumberingRule,
  Overrides,
  Plan,
  selectEntryPoints,
  ShaderError,
  type Stage,
} from '@shader/ir';
import { Capability, Decoration, type GlslStd450, Opcode, StorageClass } from '@shader/spirv';
import type { Type } from '@shader/types';
import { Layouts } from './lower/layouts.js';
import { minorVersion, type SpirvOptions } from './options.js';
import { Constants } from './print/constants.js';
import { LineInfo } from './print/lines.js';
import { Section } from './print/section.js';
import { Types, Variant } from './print/types.js';
import { findListingStages } from './print/variables.js';

/** Far longer than any name that helps, and far shorter than an instruction may be. */
const maxNameLength = 1024;

/** In Vulkan, a whole array takes one binding. */
const packing: NumberingRule = { lengthsOf: () => ({ '': 1 }) };

const flagDecorations: readonly [Flag, Decoration][] = [
  [Flag.Precise, Decoration.NoContraction],
  [Flag.Relaxed, Decoration.RelaxedPrecision],
  [Flag.Coherent, Decoration.Coherent],
  [Flag.Volatile, Decoration.Volatile],
  [Flag.Aliased, Decoration.Aliased],
  [Flag.ReadOnly, Decoration.NonWritable],
  [Flag.WriteOnly, Decoration.NonReadable],
  [Flag.Invariant, Decoration.Invariant],
];

/** The parts of the function being written. */
export class FunctionCode {
  readonly variables = new Section();
  /** Expressions of overrides that no specialisation constant can hold. They come before the body. */
  readonly prologue = new Section();
  readonly body = new Section();
  readonly prologueIds = new LazyMap<Instruction, number>();
  /** For a constant's id, the variable through which it is indexed at run time. */
  readonly constantCopies: (number | undefined)[] = [];
}

/** The state of writing one module. */
export class Writer {
  readonly plan: Plan;
  readonly overrides: Overrides;
  readonly bindingChoices: BindingChoices | undefined;
  readonly lines: LineInfo | undefined;
  readonly warnings: Diagnostic[];
  readonly capabilities = new Set<Capability>([Capability.Shader]);
  readonly extensions = new LazySet<string>();
  readonly debug = new Section();
  readonly annotations = new Section();
  /** Types, constants and the module's variables. */
  readonly globals = new Section();
  /** The parts of the functions, which are copied only once, into the output. */
  readonly functions: Section[] = [];
  readonly types: Types;
  readonly constants = new Constants(this);
  readonly layouts = new Layouts(this);

  /** For each IR value's id, its SPIR-V id, and the variant of its type if that is not the plain one. */
  readonly ids: number[];
  readonly variants: number[];
  readonly functionIds: number[] = [];
  readonly listingStages: (Stage[] | undefined)[];
  function = new FunctionCode();
  /** Where instructions go. */
  code = this.function.body;
  current: Instruction | undefined = undefined;
  bound = 1;
  glslSet = 0;
  /** Bits of `Memory`: what the barriers written so far order. */
  orderedMemory: number = Memory.None;

  /**
   * The minor version. Unless the caller fixes it, it rises as features need, but not past 1.3: up to there, what has
   * been written stays valid.
   */
  minor: number;

  constructor(
    readonly module: Module,
    readonly options: SpirvOptions,
  ) {
    this.types = new Types(this, module.types.count);
    this.minor = options.version === undefined ? 0 : minorVersion(options.version);
    this.overrides = new Overrides(module, options.overrides);
    this.plan = new Plan(module, selectEntryPoints(module, options.entryPoint), this.overrides.given);
    this.listingStages = findListingStages(this.plan.entryPoints);
    this.bindingChoices = BindingChoices.from(module, options, this.overrides, packing);
    this.lines = options.lineInfo ? new LineInfo(this) : undefined;
    this.warnings = module.warnings.slice();
    this.ids = this.plan.zeros();
    this.variants = this.plan.zeros();
  }

  fail(code: ErrorCode, message: string): never {
    throw new ShaderError(code, message, this.current && this.module.locate(this.current.position));
  }

  unsupported(feature: string): never {
    return this.fail('unsupported', `SPIR-V for Vulkan has no ${feature}`);
  }

  /** Holds a count to one of SPIR-V's universal limits. */
  checkLimit(count: number, limit: number, what: string): void {
    if (count > limit) this.fail('limit', `SPIR-V allows at most ${limit} ${what}`);
  }

  /** Whether the output has all of the module's entry points, and so keeps what the host sees but nothing uses. */
  get isWholeModule(): boolean {
    return this.plan.entryPoints.length === this.module.entryPoints.length;
  }

  requireVersion(minor: number, feature: string): void {
    if (this.minor >= minor) return;
    if (this.options.version) this.fail('unsupported', `${feature} needs SPIR-V version 1.${minor}`);
    this.minor = minor;
  }

  require(capability: Capability): void {
    this.capabilities.add(capability);
  }

  newId(): number {
    return this.bound++;
  }

  /** The id of a value, as its plain type. */
  id(value: Instruction): number {
    const id = this.ids[value.id];
    if (id === 0) return this.constants.idOf(value);
    const variant = this.variants[value.id];
    return variant === Variant.Plain ? id : this.layouts.convert(id, value.type, variant, Variant.Plain);
  }

  /** Adds an instruction with a result of the plain variant of a type. */
  emit(opcode: Opcode, type: Type, operands: readonly number[]): number {
    return this.emitAs(opcode, this.types.id(type), operands);
  }

  emitAs(opcode: Opcode, typeId: number, operands: readonly number[]): number {
    const id = this.bound++;
    if (this.code === this.globals) this.code.addResult(Opcode.SpecConstantOp, typeId, id, [opcode, ...operands]);
    else this.code.addResult(opcode, typeId, id, operands);
    return id;
  }

  emitGlsl(instruction: GlslStd450, typeId: number, operands: readonly number[]): number {
    return this.emitAs(Opcode.ExtInst, typeId, [(this.glslSet ||= this.newId()), instruction, ...operands]);
  }

  /** Declares a variable of the current function. */
  local(pointeeId: number, initial?: number): number {
    const pointer = this.types.pointerId(StorageClass.Function, pointeeId);
    const id = this.newId();
    this.function.variables.addResult(
      Opcode.Variable,
      pointer,
      id,
      initial ? [StorageClass.Function, initial] : [StorageClass.Function],
    );
    return id;
  }

  /** A pointer to a part of one of the current function's variables. */
  localPart(variable: number, partTypeId: number, indices: readonly number[]): number {
    const pointer = this.types.pointerId(StorageClass.Function, partTypeId);
    return this.emitAs(Opcode.AccessChain, pointer, [variable, ...indices]);
  }

  name(id: number, name: string, member?: number): void {
    if (name && this.options.names !== false)
      this.debug.addName(id, member, name.length > maxNameLength ? name.slice(0, maxNameLength) : name);
  }

  decorate(id: number, decoration: Decoration, operand?: number): void {
    this.annotations.add(Opcode.Decorate, operand === undefined ? [id, decoration] : [id, decoration, operand]);
  }

  decorateMember(id: number, member: number, decoration: Decoration, operand?: number): void {
    this.annotations.add(
      Opcode.MemberDecorate,
      operand === undefined ? [id, member, decoration] : [id, member, decoration, operand],
    );
  }

  /** Decorates an id, or one of its members, with bits of `Flag`. */
  decorateWithFlags(id: number, flags: number, member?: number): void {
    if (flags === Flag.None) return;
    for (const [flag, decoration] of flagDecorations) {
      if (!(flags & flag)) continue;
      if (member === undefined) this.decorate(id, decoration);
      else this.decorateMember(id, member, decoration);
    }
  }
}
