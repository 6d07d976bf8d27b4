import { type Type } from '@shader/types';
import type { Builder } from './builder.js';
import { Op } from './enums.js';
import type { Block, Call, Instruction, Loop, Switch } from './instruction.js';
import type { Module, ShaderFunction } from './module.js';
import { isConstant, isGlobalVariable } from './values.js';

/**
 * Copies functions into a builder that extends their module. A transform overrides `copyInstruction` or `copyCall`
 * for what it changes. Since the builder checks all that it is given, a plain copy is also a validation.
 */
export class FunctionCopier {
  /** For each original function's id, its copy. */
  readonly functions: ShaderFunction[] = [];

  /** `values` holds, for each original value's id, what stands for it. Values of the module stand for themselves. */
  constructor(
    protected readonly builder: Builder,
    protected readonly values: (Instruction | undefined)[] = [],
  ) {}

  copyFunction(original: ShaderFunction): ShaderFunction {
    const types: Type[] = original.parameters.map((parameter) => parameter.type);
    this.builder.position = original.position;
    const copy = this.builder.beginFunction(original.name, types, original.returnType);
    original.parameters.forEach((parameter, index) => this.replace(parameter, copy.parameters[index]));
    this.copyBlock(original.body);
    this.builder.endFunction();
    return (this.functions[original.id] = copy);
  }

  protected valueFor(original: Instruction): Instruction {
    return this.values[original.id] ?? original;
  }

  /** Lets a new instruction stand for an original, under its name and flags. */
  protected replace(original: Instruction, copy: Instruction): void {
    this.values[original.id] = copy;
    if (isConstant(copy) || isGlobalVariable(copy)) return;
    copy.name ||= original.name;
    copy.flags |= original.flags;
  }

  protected copyBlock(block: Block): void {
    for (const original of block) this.copyOne(original);
    this.builder.flags = 0;
  }

  protected copyOne(original: Instruction): void {
    this.builder.position = original.position;
    this.builder.flags = original.flags;
    const copy = this.copyInstruction(
      original,
      original.args.map((arg) => this.valueFor(arg)),
    );
    if (copy) this.replace(original, copy);
  }

  /** Adds what stands for `original`, given what stands for its operands. */
  protected copyInstruction(original: Instruction, args: Instruction[]): Instruction | undefined {
    const { builder } = this;
    switch (original.op) {
      case Op.Variable:
        return builder.local(original.type.element, args[0]);
      case Op.Access:
        return builder.access(args[0], args.slice(1));
      case Op.Call:
        return this.copyCall(original, args);
      case Op.If:
        builder.beginIf(args[0]);
        this.copyBlock(original.data.then);
        builder.beginElse();
        this.copyBlock(original.data.otherwise);
        break;
      case Op.Loop:
        this.replace(original, builder.beginLoop());
        this.copyBlock(original.data.body);
        builder.beginContinuing();
        this.copyBlock(original.data.continuing);
        break;
      case Op.Switch:
        this.replace(original, builder.beginSwitch(args[0]));
        for (const { values, isDefault, body } of original.data) {
          builder.beginCase(values, isDefault);
          this.copyBlock(body);
        }
        break;
      case Op.Break:
      case Op.BreakIf:
      case Op.Continue:
      case Op.Fallthrough:
        return builder.add(original.op, args, undefined, this.valueFor(original.data) as Loop | Switch);
      default:
        return builder.add(original.op, args, original.type, original.data);
    }
    builder.end();
    return undefined;
  }

  protected copyCall(original: Call, args: Instruction[]): Instruction {
    return this.builder.call(this.functions[original.data.id] ?? original.data, args);
  }
}

/**
 * Copies a module's globals and functions, each at most once, into a builder whose base has no globals. An instruction
 * that stays the same is shared with the original, so a small change costs little.
 */
export abstract class FunctionReviser extends FunctionCopier {
  constructor(builder: Builder, { valueCount }: Module) {
    super(builder, new Array(valueCount));
  }

  /** Whether `copyInstruction` must see an instruction even if its operands are unchanged. */
  protected abstract mustRebuild(original: Instruction): boolean;

  protected keepFunction(original: ShaderFunction): void {
    this.functions[original.id] = this.builder.keepFunction(original);
  }

  protected beginRevision(original: ShaderFunction): void {
    this.builder.position = original.position;
    this.functions[original.id] = this.builder.beginRevision(original);
  }

  protected override copyOne(original: Instruction): void {
    const isControlFlow = original.op >= Op.If && original.op <= Op.Unreachable;
    if (isControlFlow || this.hasNewOperand(original) || this.mustRebuild(original)) super.copyOne(original);
    else this.builder.keep(original);
  }

  protected override copyInstruction(original: Instruction, args: Instruction[]): Instruction | undefined {
    if (original.op === Op.Override) return this.builder.override(original.type, original.data, args[0]);
    if (!isGlobalVariable(original)) return super.copyInstruction(original, args);
    const variable = this.builder.global(original.type.space, original.type.element, original.data, args[0]);
    variable.name = original.name;
    return variable;
  }

  private hasNewOperand({ args }: Instruction): boolean {
    for (let index = 0; index < args.length; index++) if (this.values[args[index].id]) return true;
    return false;
  }
}
