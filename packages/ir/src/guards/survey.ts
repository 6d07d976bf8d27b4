// The walk that finds which instructions need a guard. It builds nothing, so a module that needs none stays as it is.
import { findCounter, type Counter, runsOnce } from '../analysis/counted-loops.js';
import { Ranges } from '../analysis/ranges.js';
import { Flag, Op } from '../enums.js';
import type { Bits, Block, Call, Instruction, Loop } from '../instruction.js';
import { LazySet } from '../lazy.js';
import { checkReach } from '../limits.js';
import type { Module } from '../module.js';
import { isGlobalVariable, rootOf, spaceOf } from '../values.js';
import * as arithmetic from './arithmetic.js';
import { canKillInstead, kill, killInBranch } from './demotion.js';
import type { Guard, Knowledge } from './guard.js';
import { indexGuard } from './indices.js';
import { type GuardName, type GuardOptions, isGuardOn, type TargetGuarantees } from './options.js';
import { paddingGuard } from './padding.js';
import { textureGuard } from './textures.js';

export class FunctionNeeds {
  /** Whether one of its own instructions needs a guard. */
  isGuarded = false;
  hasUnboundedLoop = false;
  isCalled = false;
  /** How many entry points start in it. */
  entryCount = 0;
  readonly callees: number[] = [];
  /** The variables that it names itself, and that must be cleared before it runs. */
  workgroupVariables: Set<Instruction> | undefined = undefined;
  /** These two include its callees: whether it has a demotion to emulate, and whether it has variables to clear. */
  demotes = false;
  usesWorkgroupVariable = false;
}

export class Survey implements Knowledge {
  readonly ranges: Ranges;
  /** For each instruction's id. */
  readonly guards: (Guard | undefined)[];
  /** The instructions whose guards are functions. */
  readonly helped: Instruction[] = [];
  readonly unboundedLoops = new LazySet<Instruction>();
  /** For each function's id. */
  readonly functions: FunctionNeeds[] = [];
  readonly needsDemotedFlag: boolean;
  hasGuardedGlobal = false;
  private steps = 0;
  private needs = new FunctionNeeds();

  constructor(
    readonly module: Module,
    given: ReadonlyMap<Instruction, Bits>,
    private readonly options: GuardOptions | undefined,
    readonly target: TargetGuarantees,
  ) {
    this.ranges = new Ranges(module, given);
    this.guards = new Array(module.valueCount);
    this.surveyGlobals();
    for (const { body } of module.functions) {
      this.functions.push((this.needs = new FunctionNeeds()));
      this.surveyBlock(body, undefined);
    }
    for (const entry of module.entryPoints) this.functions[entry.function.id].entryCount++;
    this.needsDemotedFlag = this.functions.some(({ demotes }) => demotes) && !canKillInstead(module.functions);
  }

  get isAnythingNeeded(): boolean {
    return this.hasGuardedGlobal || this.functions.some((each) => each.isGuarded || each.workgroupVariables);
  }

  /** The variables to clear before a function and its callees run, in the module's order. */
  variablesToClear(root: number): Instruction[] {
    const variables = new Set<Instruction>();
    const reached = new Set([root]);
    for (const id of reached) {
      const { workgroupVariables, callees } = this.functions[id];
      checkReach((this.steps += (workgroupVariables?.size ?? 0) + callees.length));
      for (const variable of workgroupVariables ?? []) variables.add(variable);
      for (const callee of callees) if (this.functions[callee].usesWorkgroupVariable) reached.add(callee);
    }
    return [...variables].sort((a, b) => a.id - b.id);
  }

  private isOn(name: GuardName): boolean {
    return isGuardOn(this.options, name);
  }

  /** An override expression with a bad divisor, shift or index is an error, and so has no result to define. */
  private surveyGlobals(): void {
    let sizes: Set<Instruction> | undefined;
    for (const global of this.module.globals) {
      const { op, flags } = global;
      if (!(flags & Flag.Defined) || (op !== Op.Convert && op !== Op.SmoothStep && op !== Op.Remainder)) continue;
      if ((sizes ??= findSizes(this.module)).has(global)) continue;
      if (op !== Op.Remainder) this.guards[global.id] = this.guardFor(global);
      else if (this.isOn('division')) this.guards[global.id] = arithmetic.negativeRemainderGuard(this, global);
      this.hasGuardedGlobal ||= this.guards[global.id] !== undefined;
    }
  }

  private surveyBlock(block: Block, counter: Counter | undefined): void {
    for (let position = 0; position < block.length; position++) {
      const instruction = block[position];
      if (arithmetic.mayNotWrap(instruction, this.target)) this.require(instruction, this.wrappingGuard(instruction));
      else if (instruction.flags & Flag.Defined) this.require(instruction, this.guardFor(instruction));
      if (instruction.op === Op.Loop) this.surveyLoop(instruction, block, position);
      else if (instruction.op === Op.Demote) this.surveyDemotion(instruction, position === block.length - 1);
      else this.surveyInstruction(instruction);
      if (counter === undefined) continue;
      if (instruction === counter.test) this.ranges.setCounter(counter.variable, counter.bounds);
      else if (instruction === counter.step) this.ranges.setCounter(counter.variable, undefined);
    }
  }

  private surveyInstruction(instruction: Instruction): void {
    switch (instruction.op) {
      case Op.If:
        this.surveyBlock(instruction.data.then, undefined);
        return this.surveyBlock(instruction.data.otherwise, undefined);
      case Op.Switch:
        for (const { body } of instruction.data) this.surveyBlock(body, undefined);
        return;
      case Op.Call:
        return this.surveyCall(instruction);
      case Op.Load:
        this.ranges.noteLoad(instruction);
        break;
      case Op.Store:
        if (this.mustKeepPadding(instruction.args[0])) this.require(instruction, paddingGuard(instruction));
    }
    if (instruction.args.length > 0) this.noteOperand(instruction.args[0]);
  }

  private surveyLoop(loop: Loop, block: Block, position: number): void {
    const { ranges, needs } = this;
    const { body, continuing } = loop.data;
    // The loop's limit may be the counter of one around it.
    for (const instruction of body) if (instruction.op === Op.Load) ranges.noteLoad(instruction);
    const counter = findCounter(block, position, ranges);
    if (!counter && loop.flags & Flag.Defined && this.isOn('loops') && !runsOnce(loop)) {
      this.unboundedLoops.add(loop);
      needs.isGuarded = needs.hasUnboundedLoop = true;
    }
    if (counter && !counter.test) ranges.setCounter(counter.variable, counter.bounds);
    this.surveyBlock(body, counter);
    this.surveyBlock(continuing, counter);
  }

  private surveyDemotion(demotion: Instruction, isLast: boolean): void {
    if (!(demotion.flags & Flag.Defined) || this.target.demotes || !this.isOn('discard')) return;
    this.needs.demotes = true;
    // Where the flag is needed, it comes before this guard.
    this.require(demotion, isLast ? kill : killInBranch);
  }

  private surveyCall({ args, data: { id } }: Call): void {
    const callee = this.functions[id];
    callee.isCalled = true;
    this.needs.callees.push(id);
    this.needs.demotes ||= callee.demotes;
    this.needs.usesWorkgroupVariable ||= callee.usesWorkgroupVariable;
    for (const arg of args) this.noteOperand(arg);
  }

  private noteOperand(operand: Instruction): void {
    if (operand.op !== Op.Variable || operand.type.space !== 'workgroup') return;
    if (!(operand.flags & Flag.Defined) || !this.isOn('workgroupMemory')) return;
    (this.needs.workgroupVariables ??= new Set()).add(operand);
    this.needs.usesWorkgroupVariable = true;
  }

  /** A parameter may point into any of the module's buffers. */
  private mustKeepPadding(pointer: Instruction): boolean {
    if (this.target.keepsPadding || spaceOf(pointer) !== 'storage' || !this.isOn('padding')) return false;
    const root = rootOf(pointer);
    return !isGlobalVariable(root) || (root.flags & Flag.Defined) !== 0;
  }

  private require(instruction: Instruction, guard: Guard | undefined): void {
    if (!guard) return;
    this.guards[instruction.id] = guard;
    this.needs.isGuarded = true;
    if (guard.helper) this.helped.push(instruction);
  }

  private wrappingGuard(instruction: Instruction): Guard | undefined {
    if (!this.isOn('overflow')) return undefined;
    return (instruction.op === Op.Abs ? arithmetic.absGuard : arithmetic.overflowGuard)(this, instruction);
  }

  private guardFor(instruction: Instruction): Guard | undefined {
    switch (instruction.op) {
      case Op.Access:
      case Op.Extract:
      case Op.Insert:
        return this.isOn('indices') ? indexGuard(this, instruction) : undefined;
      case Op.TextureLoad:
      case Op.TextureStore:
      case Op.TextureSize:
        return this.isOn('textures') ? textureGuard(this, instruction) : undefined;
      case Op.Divide:
      case Op.Remainder:
        return this.isOn('division') ? arithmetic.divisionGuard(this, instruction) : undefined;
      case Op.ShiftLeft:
      case Op.ShiftRight:
        return this.isOn('shifts') ? arithmetic.shiftGuard(this, instruction) : undefined;
      case Op.Convert:
        return this.isOn('conversions') ? arithmetic.conversionGuard(this, instruction) : undefined;
      case Op.ExtractBits:
      case Op.InsertBits:
        return this.isOn('bitRanges') ? arithmetic.bitRangeGuard(this, instruction) : undefined;
      case Op.Clamp:
        return arithmetic.clampGuard(this, instruction);
      case Op.SmoothStep:
        return arithmetic.smoothStepGuard(this, instruction);
      default:
        return undefined;
    }
  }
}

/** What the lengths of arrays and the sizes of workgroups are made of. Types hold on to these, so they must stay. */
function findSizes({ types, entryPoints }: Module): Set<Instruction> {
  const sizes = new Set(
    entryPoints.flatMap(({ workgroupSize, subgroupSize }) => workgroupSize.concat(subgroupSize ?? [])),
  );
  for (let id = 0; id < types.count; id++) {
    const type = types.at(id);
    if (type.kind === 'array' && type.length) sizes.add(type.length as Instruction);
  }
  for (const size of sizes) for (const arg of size.args) sizes.add(arg);
  return sizes;
}
