import {
  type AddressSpace,
  bool,
  describeType,
  f32,
  i32,
  isAggregate,
  type ScalarType,
  type StructType,
  type Type,
  TypeManager,
  u32,
  voidType,
} from '@shader/types';
import { checkEntryPoint, checkGlobalVariable, checkTypeDepth } from './check/declarations.js';
import { resultType } from './check/result-type.js';
import { arePartsOf } from './check/shapes.js';
import { Structure } from './check/structure.js';
import { Flag, Op, Trait } from './enums.js';
import { type Diagnostic, type ErrorCode, ShaderError } from './error.js';
import { LateStores, prepend } from './insertion.js';
import {
  type Bits,
  type Constant,
  type GlobalVariable,
  type If,
  type Instruction,
  InstructionRecord,
  type Loop,
  type Override,
  type Switch,
  type SwitchCase,
  type TextureOp,
  type Variable,
} from './instruction.js';
import { completeVariableInfo, type EntryPoint, type VariableInfo } from './interface.js';
import { LazyMap, LazySet } from './lazy.js';
import { limits } from './limits.js';
import { copyOf } from './list.js';
import type { Locator, Module, ShaderFunction } from './module.js';
import { operations } from './operations.js';
import { origin } from './origin.js';
import { addBitcast, addExtract, addSwizzle } from './simplify.js';
import { packTextureOperands, type TextureOperands } from './texture-operands.js';
import { encodeBits, isConstant } from './values.js';

const noArgs: readonly Instruction[] = [];
const nowhere: Locator = () => undefined;

/**
 * Builds a module in order, checking each instruction as it comes, so that no invalid module exists. Outside a
 * function, instructions are expressions of overrides.
 */
export class Builder {
  readonly types: TypeManager;
  /** The position and the flags that new instructions get. */
  position = -1;
  flags: number = Flag.None;
  readonly warnings: Diagnostic[] = [];
  /** The module's variables, overrides and expressions of overrides so far. */
  readonly globals: Instruction[];

  private valueCount: number;
  private readonly functions: ShaderFunction[] = [];
  private readonly entryPoints: EntryPoint[] = [];
  private readonly entryKeys = new LazySet<string>();
  private readonly structure: Structure;
  /** For each type's id, its scalar constants by their bits. */
  private readonly constants: (Map<Bits, Constant> | undefined)[] = [];
  private readonly laidOutStructs = new LazyMap<StructType, number>();

  private block: Instruction[];
  private readonly outerBlocks: Instruction[][] = [];
  private hasExited = false;
  private current: ShaderFunction | undefined = undefined;
  /** Variables and mentions that go at the start of the current function. */
  private hoisted: Instruction[] = [];
  /** Stores that go after instructions which are already in their blocks. */
  private lateStores: LateStores | undefined = undefined;

  /** With a `base`, builds new functions over that module's types and globals, and leaves it unchanged. */
  constructor(
    private readonly locate: Locator = nowhere,
    base?: Module,
  ) {
    this.types = new TypeManager(base?.types);
    this.valueCount = base?.valueCount ?? 0;
    this.block = this.globals = base ? base.globals.slice() : [];
    this.structure = new Structure(this, this.valueCount);
    if (base) this.warnings = base.warnings.slice();
  }

  /** Throws an error at the current position. */
  fail(message: string, code: ErrorCode = 'invalid'): never {
    throw new ShaderError(code, message, this.locate(this.position));
  }

  finish(mayPromise = true): Module {
    if (this.current) this.fail('a function has no end');
    const { types, globals, functions, entryPoints, valueCount, locate, warnings } = this;
    return { origin, types, globals, functions, entryPoints, valueCount, mayPromise, locate, warnings };
  }

  // Constants

  /** The scalar with these bits. Equal scalars are the same value. */
  constant(type: ScalarType, bits: Bits): Constant {
    const known = (this.constants[type.id] ??= new Map<Bits, Constant>());
    // As a signed integer, the key needs no allocation.
    const key = typeof bits === 'number' ? bits | 0 : bits;
    let constant = known.get(key);
    if (!constant) {
      this.checkBits(type, bits);
      known.set(key, (constant = this.literal(Op.Constant, type, noArgs, bits) as Constant));
    }
    return constant;
  }

  /** The scalar nearest to a number. */
  number(type: ScalarType, value: number | bigint): Constant {
    return this.constant(type, encodeBits(type, value));
  }

  bool(value: boolean): Constant {
    return this.constant(bool, value ? 1 : 0);
  }

  u32(value: number): Constant {
    return this.constant(u32, value >>> 0);
  }

  i32(value: number): Constant {
    return this.constant(i32, value >>> 0);
  }

  f32(value: number): Constant {
    return this.number(f32, value);
  }

  /** A constant made of constants: one for each component, column, element or member. */
  composite(type: Type, parts: readonly Instruction[]): Instruction {
    if (!arePartsOf(type, parts) || !parts.every(isConstant))
      this.fail(`these are not the parts of a constant ${describeType(type)}`);
    checkTypeDepth(this, type);
    return this.literal(Op.Composite, type, parts, undefined);
  }

  /** A scalar constant as it is, or in every component of a vector or matrix. */
  splat(type: Type, scalar: Instruction): Instruction {
    if (type.kind !== 'vector' && type.kind !== 'matrix') return scalar;
    return this.composite(type, new Array<Instruction>(type.count).fill(this.splat(type.element, scalar)));
  }

  zero(type: Type): Instruction {
    if (!type.isData) this.fail(`${describeType(type)} has no zero`);
    checkTypeDepth(this, type);
    if (isAggregate(type)) return this.literal(Op.Zero, type, noArgs, undefined);
    if (type.kind === 'scalar') return this.number(type, 0);
    return this.composite(
      type,
      new Array<Instruction>(type.count).fill(this.zero((type as { element: Type }).element)),
    );
  }

  // The module's declarations. They may be made while a function is being built.

  override(type: Type, id: number | undefined, defaultValue?: Instruction): Override {
    if (type.kind !== 'scalar') this.fail('an override must be a scalar');
    return this.declare(Op.Override, type, type, defaultValue, id) as Override;
  }

  global(space: AddressSpace, type: Type, info: Partial<VariableInfo> = {}, initial?: Instruction): GlobalVariable {
    const pointer = this.types.pointer(space, type);
    const complete = completeVariableInfo(info);
    checkGlobalVariable(this, pointer, complete, this.laidOutStructs);
    if (initial && space !== 'private' && space !== 'output' && space !== 'workgroup') {
      this.fail(`a variable in the ${space} space cannot have an initial value`);
    }
    return this.declare(Op.Variable, pointer, type, initial, complete) as GlobalVariable;
  }

  entryPoint(entry: EntryPoint): void {
    checkEntryPoint(this, entry);
    this.checkDefined(entry.function);
    if (!entry.workgroupSize.every((size) => this.isModuleValue(size))) this.fail('a workgroup size must be constant');
    if (entry.subgroupSize && !this.isModuleValue(entry.subgroupSize)) this.fail('a subgroup size must be constant');
    const key = entry.stage[0] + entry.name;
    if (this.entryKeys.has(key)) this.fail(`two ${entry.stage} entry points are named '${entry.name}'`);
    this.entryKeys.add(key);
    this.entryPoints.push(entry);
  }

  // Functions

  /** Starts a function. Its parameters are made here, and get their names and flags afterwards. */
  beginFunction(name: string, parameterTypes: readonly Type[], returnType: Type): ShaderFunction {
    if (this.current) this.fail('a function cannot start inside another');
    if (returnType !== voidType && !returnType.isData)
      this.fail(`a function cannot return ${describeType(returnType)}`);
    if (parameterTypes.length > limits.parameters)
      this.fail(`a function may have at most ${limits.parameters} parameters`, 'limit');
    this.structure.beginFunction(returnType);
    const parameters = parameterTypes.map((type) => {
      if (type.kind === 'pointer' ? type.space === 'texel' : !type.isData)
        this.fail(`a parameter cannot be of type ${describeType(type)}`);
      checkTypeDepth(this, type.kind === 'pointer' ? type.element : type);
      return this.create(Op.Parameter, type, noArgs, undefined, 'function');
    });
    this.enter([]);
    const { position } = this;
    return (this.current = { id: this.functions.length, name, parameters, returnType, body: this.block, position });
  }

  /** Starts a function that the source does not have, and so has no position, whatever its instructions have. */
  beginHelper(name: string, parameterTypes: readonly Type[], returnType: Type): ShaderFunction {
    return (this.current = { ...this.beginFunction(name, parameterTypes, returnType), position: -1 });
  }

  /** Starts a function that takes the place of one of the base's, with the same parameters. */
  beginRevision({ name, parameters, returnType }: ShaderFunction): ShaderFunction {
    return (this.current = { ...this.beginFunction(name, [], returnType), parameters });
  }

  /** Adds an instruction of the base as it is. It must be no construct or exit, and its operands must be kept too. */
  keep(instruction: Instruction): void {
    this.append(instruction);
  }

  /** Adds a function of the base with its body as it is. Its callees must have kept their ids. */
  keepFunction(original: ShaderFunction): ShaderFunction {
    const id = this.functions.length;
    return (this.functions[id] = id === original.id ? original : { ...original, id });
  }

  /** Ends the function. If it must return a value, its last instruction has to be an exit. */
  endFunction(): void {
    const ended = this.current ?? this.fail('there is no function to end');
    this.structure.endFunction();
    if (ended.returnType !== voidType && !this.hasExited) this.fail('a function must end by returning its value');
    this.lateStores?.insertInto(this.block);
    if (this.hoisted.length > 0) prepend(this.block, this.hoisted);
    this.functions.push(ended);
    this.current = this.lateStores = undefined;
    if (this.hoisted.length > 0) this.hoisted = [];
    this.enter(this.globals);
  }

  /** A variable of the current block. Without an initial value, its contents are undefined. */
  local(type: Type, initial?: Instruction): Variable {
    const args = initial ? [initial] : noArgs;
    this.checkPlace(args);
    const variable = this.create(Op.Variable, this.localPointer(type, initial), args, undefined, 'block');
    this.append(variable);
    return variable as Variable;
  }

  /** A variable that the whole of the current function sees. */
  hoistedLocal(type: Type): Variable {
    const variable = this.create(Op.Variable, this.localPointer(type), noArgs, undefined, 'function');
    this.hoisted.push(variable);
    return variable as Variable;
  }

  /** Adds a `Mention` at the start of the current function, even if its body has ended with an exit. */
  mention(resource: Instruction): void {
    if (!this.current) this.fail('a mention needs a function');
    const args = [resource];
    this.hoisted.push(
      this.create(Op.Mention, resultType(this, Op.Mention, args, undefined), args, undefined, 'function'),
    );
  }

  /** Stores a value in a hoisted variable right after the value is computed, even if its block has ended. */
  storeAfter(value: Instruction, variable: Variable): void {
    const args = [variable, value];
    const store = this.create(Op.Store, resultType(this, Op.Store, args, undefined), args, undefined, 'block');
    (this.lateStores ??= new LateStores()).add(value, store);
  }

  // Instructions

  /** Adds an instruction. `type` is needed only for `Construct`, `Convert`, `Bitcast`, views and sparse reads. */
  add(op: Op, args: readonly Instruction[] = noArgs, type?: Type, data?: unknown): Instruction {
    const { traits } = operations[op];
    if (this.current) this.checkPlace(args);
    else this.checkOverrideExpression(op, traits, args);
    const instruction = this.create(op, resultType(this, op, args, data, type), args, data, 'block');
    if (traits & Trait.Exits) this.checkExit(instruction);
    else if (op === Op.Call) this.checkDefined(data as ShaderFunction);
    this.append(instruction);
    return instruction;
  }

  load(pointer: Instruction): Instruction {
    return this.add(Op.Load, [pointer]);
  }

  store(pointer: Instruction, value: Instruction): Instruction {
    return this.add(Op.Store, [pointer, value]);
  }

  /** A pointer to a part of what `base` points to. */
  access(base: Instruction, indices: readonly Instruction[]): Instruction {
    if (indices.length === 0) return base;
    return this.add(Op.Access, base.op === Op.Access ? [...base.args, ...indices] : [base, ...indices]);
  }

  /** One part of a value. Where that part is already a value, gives it and adds nothing. */
  extract(value: Instruction, index: number): Instruction {
    return addExtract(this, value, index);
  }

  /** Some components of a scalar or vector: a scalar if there is only one. */
  swizzle(value: Instruction, components: readonly number[]): Instruction {
    return addSwizzle(this, value, components);
  }

  /** A value made of parts: a constant if they all are. */
  construct(type: Type, parts: readonly Instruction[]): Instruction {
    if (parts.length === type.count && parts.every(isConstant)) return this.composite(type, parts);
    checkTypeDepth(this, type);
    return this.add(Op.Construct, parts, type);
  }

  /** The same bits as another type. Constants of the same width stay constants. */
  bitcast(value: Instruction, type: Type): Instruction {
    return addBitcast(this, value, type);
  }

  call(callee: ShaderFunction, args: readonly Instruction[]): Instruction {
    return this.add(Op.Call, args, undefined, callee);
  }

  /** Adds a texture operation. For a sparse read, `type` is a struct of a u32 status and the texel. */
  texture(op: TextureOp, operands: TextureOperands, type?: Type): Instruction {
    const { args, data } = packTextureOperands(operands);
    return this.add(op, args, type, data);
  }

  // Control flow

  beginIf(condition: Instruction): If {
    const blocks = { then: [], otherwise: [] };
    return this.begin(Op.If, [condition], blocks, blocks.then) as If;
  }

  beginElse(): void {
    this.structure.beginElse();
    this.enterEmpty((this.structure.construct as If).data.otherwise);
  }

  beginLoop(): Loop {
    const blocks = { body: [], continuing: [] };
    return this.begin(Op.Loop, noArgs, blocks, blocks.body) as Loop;
  }

  beginContinuing(): void {
    this.structure.beginContinuing();
    this.enterEmpty((this.structure.construct as Loop).data.continuing);
  }

  /** Starts a switch. `beginCase` must come next. */
  beginSwitch(selector: Instruction): Switch {
    const construct = this.begin(Op.Switch, [selector], [], []);
    this.hasExited = true;
    return construct as Switch;
  }

  beginCase(values: readonly Bits[], isDefault: boolean): void {
    this.structure.beginCase(values, isDefault);
    const { args, data } = this.structure.construct as Switch;
    for (const bits of values) this.checkBits(args[0].type, bits);
    this.enter([]);
    (data as SwitchCase[]).push({ values, isDefault, body: this.block });
  }

  /** Ends the innermost if, loop or switch. */
  end(): void {
    this.structure.end();
    this.enter(this.outerBlocks.pop() as Instruction[]);
  }

  /** Adds a `Break`, `Continue` or `Fallthrough`. */
  exit(op: Op.Break | Op.Continue | Op.Fallthrough, construct: Loop | Switch): void {
    this.add(op, noArgs, undefined, construct);
  }

  /** Whether the current block has ended with an exit, and so takes no more instructions. */
  get isClosed(): boolean {
    return this.hasExited;
  }

  /** How many constructs are open. */
  get depth(): number {
    return this.outerBlocks.length;
  }

  /** Whether the next instruction may use a value. */
  isVisible(value: Instruction): boolean {
    return this.structure.isVisible(value);
  }

  /** Whether a value is a constant, an override or an expression of those. */
  isModuleValue(value: Instruction): boolean {
    return value.type.isData && this.structure.isModuleValue(value);
  }

  private create(
    op: Op,
    type: Type,
    args: readonly Instruction[],
    data: unknown,
    where: 'module' | 'function' | 'block',
  ): Instruction {
    const id = this.valueCount++;
    if (id >= limits.values) this.fail(`a module may have at most ${limits.values} values`, 'limit');
    this.structure.define(id, where);
    const operands = args.length > 0 ? copyOf(args) : noArgs;
    return new InstructionRecord(op, id, type, operands, data, this.flags, this.position) as Instruction;
  }

  /** Literals are shared between uses, so they have no flags. */
  private literal(op: Op, type: Type, args: readonly Instruction[], data: unknown): Instruction {
    const literal = this.create(op, type, args, data, 'module');
    literal.flags = Flag.None;
    return literal;
  }

  private declare(op: Op, type: Type, held: Type, initial: Instruction | undefined, data: unknown): Instruction {
    if (initial && (initial.type !== held || !this.isModuleValue(initial))) {
      this.fail(`the initial value must be a constant ${describeType(held)}`);
    }
    const declared = this.create(op, type, initial ? [initial] : noArgs, data, 'module');
    this.globals.push(declared);
    return declared;
  }

  private localPointer(type: Type, initial?: Instruction): Type {
    if (!this.current) this.fail('a local variable needs a function');
    if (!type.isData) this.fail(`a local variable cannot be of type ${describeType(type)}`);
    if (initial && initial.type !== type) this.fail(`the initial value must be of type ${describeType(type)}`);
    checkTypeDepth(this, type);
    return this.types.pointer('function', type);
  }

  private begin(op: Op, args: readonly Instruction[], data: unknown, first: Instruction[]): Instruction {
    const construct = this.add(op, args, undefined, data);
    this.structure.begin(construct);
    this.outerBlocks.push(this.block);
    this.enter(first);
    return construct;
  }

  /** Blocks are arrays of several of V8's kinds, and it inlines `push` only for one. */
  private append(instruction: Instruction): void {
    this.block[this.block.length] = instruction;
  }

  private enter(block: Instruction[]): void {
    this.block = block;
    this.hasExited = false;
  }

  private enterEmpty(block: readonly Instruction[]): void {
    if (block === this.block) this.fail('a construct has this block already');
    this.enter(block as Instruction[]);
  }

  private checkPlace(args: readonly Instruction[]): void {
    if (this.hasExited) this.fail('an instruction follows the exit of its block');
    this.structure.checkVisible(args);
  }

  private checkOverrideExpression(op: Op, traits: number, args: readonly Instruction[]): void {
    if (traits !== Trait.None || !args.every((arg) => this.isModuleValue(arg))) {
      this.fail(`'${operations[op].name}' is not a constant expression here`);
    }
  }

  private checkExit(exit: Instruction): void {
    if (exit.op === Op.Return) this.structure.checkReturn(exit.args);
    else if (exit.op !== Op.Kill && exit.op !== Op.Unreachable)
      this.structure.checkExit(exit.op, exit.data as Loop | Switch);
    this.hasExited = true;
  }

  private checkDefined(callee: ShaderFunction): void {
    if (this.functions[callee.id] !== callee) this.fail('a function must be complete before it is used');
  }

  private checkBits(type: Type, bits: Bits): void {
    const end = type === bool ? 2 : type.bits === 32 ? 0x1_0000_0000 : 2 ** type.bits;
    const isWide = typeof bits === 'bigint';
    const isInRange = bits >= 0 && bits < end && (isWide || Number.isInteger(bits));
    if (type.kind !== 'scalar' || isWide !== (type.bits === 64) || !isInRange) {
      this.fail(`${bits} is not the bits of a ${describeType(type)}`);
    }
  }
}
