// Builds the guarded module. It shares with the original every instruction that no guard touches.
import { describeType, type Type, u32, voidType } from '@shader/types';
import { Builder } from '../builder.js';
import { FunctionReviser } from '../copy.js';
import { Flag, Op } from '../enums.js';
import type { GlobalVariable, Instruction, Loop } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import { LazyMap } from '../lazy.js';
import type { Module, ShaderFunction } from '../module.js';
import { declareDemotedFlag, killIf, unlessDemoted, writesResource } from './demotion.js';
import { type Guard, type GuardContext, named, unsigned } from './guard.js';
import { conditionLength, declareBudget, spendBudget } from './loops.js';
import type { Survey } from './survey.js';
import { buildClearing } from './workgroup-memory.js';

/** What an entry point does before and after the author's code. */
interface EntryWork {
  readonly entry: EntryPoint;
  readonly clearing: { readonly function: ShaderFunction; readonly index: GlobalVariable } | undefined;
  readonly kills: boolean;
  /** Whether the function serves nothing else, and so can do the work itself. */
  readonly isInline: boolean;
}

export class Rewriter extends FunctionReviser {
  private readonly context: GuardContext;
  /** The function to call for each instruction whose guard is one. */
  private readonly helpers = new LazyMap<Instruction, ShaderFunction>();
  private demotedFlag: Instruction | undefined = undefined;
  /** For each function's id, whether it can run in an invocation that the flag has demoted. */
  private readonly mayBeDemoted: boolean[] = [];
  /** Of the function being revised: the flag if it must heed it, and the entry point's work that it does. */
  private heededFlag: Instruction | undefined = undefined;
  private work: EntryWork | undefined = undefined;

  constructor(private readonly survey: Survey) {
    const { module, ranges, target } = survey;
    super(new Builder(module.locate, { ...module, globals: [] }), module);
    this.context = { builder: this.builder, ranges, target, clamps: new Map(), expansion: 0 };
  }

  rewrite(): Module {
    const { builder, survey } = this;
    const { globals, functions, entryPoints } = survey.module;
    this.copyBlock(globals);
    this.buildHelpers();
    const works = entryPoints.map((entry) => this.planEntry(entry));
    for (let id = functions.length - 1; id >= 0; id--) {
      if (this.mayBeDemoted[id]) for (const callee of survey.functions[id].callees) this.mayBeDemoted[callee] = true;
    }
    const inlineWorks: EntryWork[] = [];
    for (const work of works) if (work.isInline) inlineWorks[work.entry.function.id] = work;
    for (const original of functions) {
      this.work = inlineWorks[original.id];
      this.rewriteFunction(original);
    }
    for (const work of works) builder.entryPoint(this.finishEntry(work));
    return builder.finish();
  }

  private buildHelpers(): void {
    const { builder } = this;
    const built = new Map<string, ShaderFunction>();
    for (const instruction of this.survey.helped) {
      const guard = this.survey.guards[instruction.id] as Required<Guard>;
      const types = instruction.args.map(({ type }) => type);
      const key = `${guard.helper.name} ${instruction.type.id} ${types.map(({ id }) => id).join()}`;
      let helper = built.get(key);
      if (!helper) {
        builder.position = instruction.position;
        helper = builder.beginHelper(`${guard.helper.name}_${suffixFor(instruction.type)}`, types, instruction.type);
        helper.parameters.forEach((parameter, index) => named(guard.helper.parameters[index], parameter));
        builder.add(Op.Return, [guard.rewrite(this.context, instruction, helper.parameters) as Instruction]);
        builder.endFunction();
        built.set(key, helper);
      }
      this.helpers.set(instruction, helper);
    }
  }

  private planEntry(entry: EntryPoint): EntryWork {
    const { builder, survey } = this;
    const { usesWorkgroupVariable, demotes, isCalled, entryCount } = survey.functions[entry.function.id];
    let clearing: EntryWork['clearing'];
    if (usesWorkgroupVariable && entry.stage === 'compute') {
      const builtin = 'local_invocation_index';
      const index =
        entry.inputs.find(({ data }) => data.builtin === builtin) ??
        named(builtin, builder.global('input', u32, { builtin }));
      const variables = survey.variablesToClear(entry.function.id);
      clearing = { function: buildClearing(this.context, entry, variables), index };
    }
    const kills = demotes && survey.needsDemotedFlag && entry.stage === 'fragment';
    if (kills) {
      this.demotedFlag ??= declareDemotedFlag(builder);
      this.mayBeDemoted[entry.function.id] = true;
    }
    return { entry, clearing, kills, isInline: !isCalled && entryCount === 1 };
  }

  private rewriteFunction(original: ShaderFunction): void {
    const { builder, survey, work } = this;
    const { isGuarded, hasUnboundedLoop, callees } = survey.functions[original.id];
    this.heededFlag = this.mayBeDemoted[original.id] ? this.demotedFlag : undefined;
    const callsCopy = callees.some((id) => this.functions[id] !== survey.module.functions[id]);
    if (!isGuarded && !callsCopy && !work?.clearing && !this.heededFlag && !survey.hasGuardedGlobal)
      return this.keepFunction(original);

    this.beginRevision(original);
    if (work) this.beginEntry(work);
    const { body, returnType } = original;
    // A loop that has spent its budget comes to the end of the function after all.
    const needsReturn = hasUnboundedLoop && body.at(-1)?.op === Op.Unreachable;
    this.copyBlock(needsReturn ? body.slice(0, -1) : body);
    builder.position = original.position;
    if (needsReturn && returnType !== voidType) builder.add(Op.Return, [builder.zero(returnType)]);
    if (work && !builder.isClosed) this.endEntry(work);
    builder.endFunction();
  }

  private beginEntry({ clearing }: EntryWork): void {
    const { builder } = this;
    if (clearing) builder.call(clearing.function, [unsigned(builder, builder.load(clearing.index))]);
  }

  private endEntry({ kills }: EntryWork): void {
    if (kills) killIf(this.builder, this.builder.load(this.demotedFlag as Instruction));
  }

  private finishEntry(work: EntryWork): EntryPoint {
    const { builder } = this;
    const { entry, clearing, kills, isInline } = work;
    let body = this.functions[entry.function.id];
    if (!isInline && (clearing || kills)) {
      const inner = body;
      body = builder.beginFunction(entry.name, [], voidType);
      this.beginEntry(work);
      builder.call(inner, []);
      this.endEntry(work);
      builder.endFunction();
    }
    const inputs =
      clearing && !entry.inputs.includes(clearing.index) ? [...entry.inputs, clearing.index] : entry.inputs;
    const outputs = entry.outputs.map((output) => this.valueFor(output) as GlobalVariable);
    return { ...entry, function: body, inputs, outputs };
  }

  protected override mustRebuild(original: Instruction): boolean {
    if (this.survey.guards[original.id]) return true;
    return this.heededFlag !== undefined && (writesResource(original) || concernsDemotion(original));
  }

  protected override copyInstruction(original: Instruction, args: Instruction[]): Instruction | undefined {
    const { builder, heededFlag } = this;
    // What stands for the original gets its flags afterwards, and a guard's own instructions get none.
    builder.flags = Flag.None;
    if (original.op === Op.Loop && this.survey.unboundedLoops.has(original)) return this.copyWithBudget(original);
    if (original.op === Op.Return && this.work) this.endEntry(this.work);
    if (heededFlag) {
      if (original.op === Op.Demote) return void builder.store(heededFlag, builder.bool(true));
      if (original.op === Op.IsHelperInvocation)
        return builder.add(Op.Or, [builder.add(original.op), builder.load(heededFlag)]);
      if (writesResource(original))
        return unlessDemoted(builder, heededFlag, original, () => this.copyGuarded(original, args));
    }
    return this.copyGuarded(original, args);
  }

  private copyGuarded(original: Instruction, args: Instruction[]): Instruction | undefined {
    const guard = this.survey.guards[original.id];
    if (!guard) {
      this.builder.flags = original.flags;
      return super.copyInstruction(original, args);
    }
    // An override expression cannot call a function, and so has no helper.
    const helper = this.helpers.get(original);
    return helper ? this.builder.call(helper, args) : guard.rewrite(this.context, original, args);
  }

  private copyWithBudget(original: Loop): undefined {
    const { builder } = this;
    const { body, continuing } = original.data;
    const budget = declareBudget(builder);
    const loop = builder.beginLoop();
    this.replace(original, loop);
    const split = conditionLength(original);
    this.copyBlock(body.slice(0, split));
    spendBudget(builder, budget, loop);
    this.copyBlock(body.slice(split));
    builder.beginContinuing();
    this.copyBlock(continuing);
    builder.end();
  }
}

function concernsDemotion({ op }: Instruction): boolean {
  return op === Op.Demote || op === Op.IsHelperInvocation;
}

/** `vec2<i32>` as `vec2_i32`. */
function suffixFor(type: Type): string {
  return describeType(type).replace('<', '_').replace('>', '');
}
