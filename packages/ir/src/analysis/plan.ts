// The one walk that comes before writing. It goes backwards, so that it meets every use of a value before the value,
// and dead code is never counted.
import type { Type } from '@shader/types';
import { Flag, Op, Trait } from '../enums.js';
import { ShaderError } from '../error.js';
import type { Bits, Block, Call, Instruction, Loop } from '../instruction.js';
import type { EntryPoint, Stage } from '../interface.js';
import { LazyMap, LazySet } from '../lazy.js';
import type { Module, ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { hasImplicitLevel } from '../texture-operands.js';
import { forEachInstruction, rootOf, spaceOf } from '../values.js';
import { type OpenBlock, Placement } from './placement.js';
import { Reach } from './reach.js';

/** What a function does, its callees included. */
export class FunctionSummary {
  /** Bits of `Trait`. `Writes` stands for effects beyond its own variables and parameters. */
  traits: number = Trait.None;
  writesParameter = false;
  hasLoop = false;
  kills = false;
  isCalled = false;
  /** How many entry points start in it. */
  entryCount = 0;
  /** The module's variables that it uses itself, and the functions that it calls. */
  readonly globals: Instruction[] = [];
  readonly callees: ShaderFunction[] = [];
}

export interface LoopFacts {
  /** The time at which the walk met the loop's end. A variable last used no later than that is dead after it. */
  readonly end: number;
  readonly continuingUsesBody: boolean;
}

export class Plan {
  /** For each value's id, how often live code uses it. For a construct, how many exits name it. */
  readonly uses: number[];
  /** For each variable's or parameter's id, whether anything writes through it. */
  readonly isWritten: (boolean | undefined)[];
  /** For each value's id, whether it is stored or returned. */
  readonly isStored: (boolean | undefined)[];
  readonly placements: (Placement | undefined)[];
  /** For each instruction's id, the variables to declare just before it. */
  readonly declaredBefore: (Instruction[] | undefined)[];
  readonly loops = new LazyMap<Loop, LoopFacts>();
  readonly continuedLoops = new LazySet<Instruction>();
  /** For each function's id. Those that no entry point reaches have none. */
  readonly summaries: (FunctionSummary | undefined)[] = [];
  /** Whether a loop can run after a kill, and so may rely on the invocation having stopped. */
  loopFollowsKill = false;
  /** The stages of the entry points, each once. */
  readonly stages: Stage[] = [];

  /** For each global variable's id, the last function that was seen to use it, and whether another did before. */
  private readonly lastUser: (number | undefined)[];
  private readonly isShared: (boolean | undefined)[] = [];
  private readonly open: OpenBlock[] = [];
  private knownReach: Reach | undefined = undefined;
  private blockCount = 0;
  private time = 0;
  private functionId = 0;
  private summary = new FunctionSummary();

  /** `given` holds the overrides that have values, and so do not use their defaults. */
  constructor(
    readonly module: Module,
    readonly entryPoints: readonly EntryPoint[],
    private readonly given?: ReadonlyMap<Instruction, Bits>,
  ) {
    this.uses = this.zeros();
    this.isWritten = new Array(module.valueCount);
    this.isStored = new Array(module.valueCount);
    this.lastUser = new Array(module.valueCount);
    this.placements = new Array(module.valueCount);
    this.declaredBefore = new Array(module.valueCount);
    const isReached = findReached(module, entryPoints);
    for (const each of module.functions) if (isReached[each.id]) this.planFunction(each);
    this.planGlobals();
    for (const entry of entryPoints) this.planEntryPoint(entry);
    this.checkInterfaces();
  }

  /** A table of zeros, one for each value. */
  zeros(): number[] {
    const table = new Array<number>(this.module.valueCount);
    for (let id = 0; id < table.length; id++) table[id] = 0;
    return table;
  }

  summaryOf({ id }: ShaderFunction): FunctionSummary {
    return this.summaries[id] as FunctionSummary;
  }

  /** Whether no function but this one uses a module's variable. */
  isUsedOnlyBy(variable: Instruction, user: ShaderFunction): boolean {
    return !this.isShared[variable.id] && (this.lastUser[variable.id] ?? user.id) === user.id;
  }

  /** Whether an entry point's function is its own: nothing calls it, and no other entry point starts in it. */
  ownsFunction(entry: EntryPoint): boolean {
    const { isCalled, entryCount } = this.summaryOf(entry.function);
    return !isCalled && entryCount === 1;
  }

  get reach(): Reach {
    return (this.knownReach ??= new Reach(this));
  }

  /** The module's variables that a function and its callees use. */
  globalsOf(root: ShaderFunction): ReadonlySet<Instruction> {
    return this.reach.globalsOf(root);
  }

  /** Whether an instruction must run even if its result is unused. */
  hasEffect(instruction: Instruction): boolean {
    if (instruction.op !== Op.Call) return (operations[instruction.op].traits & (Trait.Writes | Trait.Exits)) !== 0;
    const callee = this.summaryOf(instruction.data);
    return callee.writesParameter || (callee.traits & Trait.Writes) !== 0;
  }

  private planEntryPoint({ name, stage, modes, function: body }: EntryPoint): void {
    const { traits } = this.summaryOf(body);
    this.summaryOf(body).entryCount++;
    if (!this.stages.includes(stage)) this.stages.push(stage);
    let problem = '';
    if (stage !== 'fragment' && (traits & Trait.Fragment || (traits & Trait.Derivative && stage === 'vertex')))
      problem = 'uses an operation of the fragment stage';
    else if (stage !== 'compute' && traits & Trait.Compute) problem = 'waits for a workgroup';
    else if (traits & Trait.Interlock && !modes.some((mode) => mode.includes('interlock')))
      problem = 'uses an interlock, but has no mode for one';
    if (problem) throw new ShaderError('invalid', `${stage} entry point '${name}' ${problem}`);
  }

  private checkInterfaces(): void {
    const { module, entryPoints, uses } = this;
    const listers: EntryPoint[] = [];
    for (const entry of entryPoints) {
      for (const { id } of entry.inputs) listers[id] = entry;
      for (const { id } of entry.outputs) listers[id] = entry;
      for (const { id, type } of entryPoints.length === 1 ? module.globals : this.globalsOf(entry.function)) {
        if (type.kind !== 'pointer' || (type.space !== 'input' && type.space !== 'output')) continue;
        if (uses[id] > 0 && listers[id] !== entry)
          throw new ShaderError('invalid', `entry point '${entry.name}' uses an ${type.space} that it does not list`);
      }
    }
  }

  private planFunction(planned: ShaderFunction): void {
    this.functionId = planned.id;
    this.summaries[planned.id] = this.summary = new FunctionSummary();
    this.planBlock(planned.body, 0);
    this.summary.writesParameter = planned.parameters.some(({ id }) => this.isWritten[id]);
  }

  private planGlobals(): void {
    const { globals } = this.module;
    for (const { workgroupSize, subgroupSize, outputs } of this.entryPoints) {
      if (subgroupSize) this.uses[subgroupSize.id]++;
      for (const size of workgroupSize) this.uses[size.id]++;
      for (const output of outputs) if (output.args.length > 0) this.uses[output.args[0].id]++;
    }
    if (globals.some(({ op }) => op === Op.Override)) this.planLengths();
    for (let index = globals.length - 1; index >= 0; index--) {
      const global = globals[index];
      if (this.uses[global.id] > 0 && !this.given?.has(global)) for (const arg of global.args) this.uses[arg.id]++;
    }
  }

  /** Any array type may be written. But in WGSL an override sizes only workgroup variables, which may be unused. */
  private planLengths(): void {
    const { globals, types } = this.module;
    const isUsed = new Map<Type, boolean>();
    for (const { id, type, flags } of globals) {
      if (type.kind === 'pointer' && type.space === 'workgroup' && flags & Flag.Defined)
        isUsed.set(type.element, isUsed.get(type.element) || this.uses[id] > 0);
    }
    for (let id = 0; id < types.count; id++) {
      const type = types.at(id);
      if (type.kind === 'array' && type.length && isUsed.get(type) !== false) this.uses[type.length.id]++;
    }
  }

  private planBlock(block: Block, loopDepth: number): void {
    const open: OpenBlock = { serial: this.blockCount++, loopDepth, current: undefined, currentSince: 0 };
    this.open.push(open);
    for (let index = block.length - 1; index >= 0; index--) {
      const instruction = block[index];
      // A pointer is spelled out at each use, and so its operands are counted there.
      if (instruction.op === Op.Access || instruction.op === Op.TexelPointer) continue;
      if (this.uses[instruction.id] === 0 && !this.hasEffect(instruction)) continue;
      open.current = instruction;
      open.currentSince = ++this.time;
      this.planInstruction(instruction, open);
    }
    this.open.pop();
  }

  private planInstruction(instruction: Instruction, open: OpenBlock): void {
    const { args } = instruction;
    switch (instruction.op) {
      case Op.Store:
        this.write(args[0], args[0].op !== Op.Access);
        this.isStored[args[1].id] = true;
        return this.use(args[1]);
      case Op.Return:
        if (args.length > 0) this.isStored[args[0].id] = true;
        break;
      case Op.Call:
        return this.planCall(instruction);
      case Op.Variable:
        this.place(instruction, open);
        break;
      case Op.If:
        this.planBlock(instruction.data.otherwise, open.loopDepth);
        this.planBlock(instruction.data.then, open.loopDepth);
        break;
      case Op.Loop:
        return this.planLoop(instruction, open.loopDepth + 1);
      case Op.Switch:
        for (let index = instruction.data.length - 1; index >= 0; index--)
          this.planBlock(instruction.data[index].body, open.loopDepth);
        break;
      case Op.Continue:
        return void this.continuedLoops.add(instruction.data);
      case Op.Break:
        return void this.uses[instruction.data.id]++;
      case Op.Kill:
        this.summary.traits |= Trait.Writes | Trait.Fragment;
        return this.noteKill();
      default:
        this.summary.traits |= operations[instruction.op].traits;
        if (instruction.op === Op.Barrier && instruction.data.execution === 'workgroup')
          this.summary.traits |= Trait.Compute;
        if (hasImplicitLevel(instruction)) this.summary.traits |= Trait.Convergent | Trait.Derivative;
    }
    for (let index = 0; index < args.length; index++) this.use(args[index]);
  }

  private planLoop(loop: Loop, loopDepth: number): void {
    const { body, continuing } = loop.data;
    const end = this.time;
    this.summary.hasLoop = true;
    this.planBlock(continuing, loopDepth);
    const continuingUsesBody = continuing.length > 0 && body.some(({ id }) => this.uses[id] > 0);
    this.planBlock(body, loopDepth);
    this.loops.set(loop, { end, continuingUsesBody });
  }

  private planCall({ args, data: callee }: Call): void {
    const { summary } = this;
    const called = this.summaryOf(callee);
    called.isCalled = true;
    summary.callees.push(callee);
    summary.traits |= called.traits;
    if (called.kills) this.noteKill();
    summary.hasLoop ||= called.hasLoop;
    args.forEach((arg, index) =>
      this.isWritten[callee.parameters[index].id] ? this.write(arg, false) : this.use(arg),
    );
  }

  /** The walk goes backwards, so a loop that it has met follows this place or holds it. */
  private noteKill(): void {
    this.summary.kills = true;
    this.loopFollowsKill ||= this.summary.hasLoop;
  }

  private write(pointer: Instruction, isWhole: boolean): void {
    const root = rootOf(pointer);
    this.isWritten[root.id] = true;
    if (spaceOf(root) !== 'function') this.summary.traits |= Trait.Writes;
    if (isWhole && root.op === Op.Variable) this.useVariable(root, false);
    else this.useIndirectly(pointer);
  }

  private use(value: Instruction): void {
    if (value.op === Op.Variable) this.useVariable(value, true);
    else if (value.op === Op.Access || value.op === Op.TexelPointer) this.useIndirectly(value);
    else this.uses[value.id]++;
  }

  private useIndirectly(pointer: Instruction): void {
    if (pointer.op === Op.Access || pointer.op === Op.TexelPointer) for (const arg of pointer.args) this.use(arg);
    else this.use(pointer);
    const placement = this.placements[rootOf(pointer).id];
    if (placement) placement.isUsedIndirectly = true;
  }

  private useVariable(variable: Instruction, reads: boolean): void {
    const { id } = variable;
    this.uses[id]++;
    if (variable.data === undefined) {
      (this.placements[id] ??= new Placement(this.open[this.open.length - 1], this.time)).addUse(
        this.open,
        this.time,
        reads,
      );
    } else if (this.lastUser[id] !== this.functionId) {
      if (this.lastUser[id] !== undefined) this.isShared[id] = true;
      this.lastUser[id] = this.functionId;
      this.summary.globals.push(variable);
    }
  }

  private place(variable: Instruction, home: OpenBlock): void {
    const placement = this.placements[variable.id] as Placement;
    placement.settle(variable, home);
    const anchor = placement.anchor as Instruction;
    const isDeclaredByStore = placement.isAssignedFirst && anchor.op === Op.Store;
    if (placement.isDeferred && !isDeclaredByStore && !this.declaredBefore[anchor.id]?.push(variable))
      this.declaredBefore[anchor.id] = [variable];
  }
}

/** For each function's id, whether one of the entry points reaches it. */
export function findReached({ functions }: Module, entryPoints: readonly EntryPoint[]): boolean[] {
  const isReached: boolean[] = [];
  for (const entry of entryPoints) isReached[entry.function.id] = true;
  const visit = (instruction: Instruction): void => {
    if (instruction.op === Op.Call) isReached[instruction.data.id] = true;
  };
  // The first function has none before it to call.
  for (let id = functions.length - 1; id > 0; id--) if (isReached[id]) forEachInstruction(functions[id].body, visit);
  return isReached;
}
