// The rules of scope and control flow, applied while a function is walked in order.
import { describeType, type Type, voidType } from '@shader/types';
import { Op } from '../enums.js';
import type { Bits, Instruction, Loop, Switch } from '../instruction.js';
import { limits } from '../limits.js';
import type { Operands, RuleContext } from './context.js';

/** A construct whose end has not been reached. */
interface Frame {
  readonly construct: Instruction;
  /** The scope of the block that holds the construct. */
  outerScope: number;
  /** For a loop, the scope of what the continuing block sees of the body. */
  sharedScope: number;
  isContinuing: boolean;
  /** Whether the switch's latest case goes on to the next. */
  fallsThrough: boolean;
  hasDefault: boolean;
  caseValues: Set<Bits> | undefined;
}

const moduleScope = 0;

export class Structure {
  /** For each value's id, the scope that defines it. */
  private readonly scopeOf: number[];
  private readonly isOpen = [true];
  private scope = moduleScope;
  private readonly frames: Frame[] = [];
  private functionScope = moduleScope;
  private returnType: Type = voidType;

  /** Values with ids below `firstId` count as the module's. */
  constructor(
    private readonly context: RuleContext,
    firstId: number,
  ) {
    this.scopeOf = firstId === 0 ? [] : new Array<number>(firstId).fill(moduleScope);
  }

  /** The innermost open construct. */
  get construct(): Instruction | undefined {
    return this.frames.at(-1)?.construct;
  }

  isVisible(value: Instruction): boolean {
    return this.isOpen[this.scopeOf[value.id]];
  }

  isModuleValue(value: Instruction): boolean {
    return this.scopeOf[value.id] === moduleScope;
  }

  define(id: number, where: 'module' | 'function' | 'block'): void {
    this.scopeOf[id] = where === 'block' ? this.scope : where === 'module' ? moduleScope : this.functionScope;
  }

  checkVisible(args: Operands): void {
    for (let index = 0; index < args.length; index++) {
      if (!this.isVisible(args[index])) this.context.fail('a value is used outside the block that defines it');
    }
  }

  beginFunction(returnType: Type): void {
    this.returnType = returnType;
    this.functionScope = this.openScope();
  }

  endFunction(): void {
    if (this.frames.length > 0) this.context.fail('a function ends inside a construct');
    this.isOpen[this.functionScope] = false;
    this.scope = this.functionScope = moduleScope;
  }

  /** Opens a construct and its first block. */
  begin(construct: Instruction): void {
    if (this.frames.length >= limits.nesting) {
      this.context.fail(`control flow is nested more than ${limits.nesting} deep`, 'limit');
    }
    const outerScope = this.scope;
    const sharedScope = this.openScope();
    this.frames.push({
      construct,
      outerScope,
      sharedScope,
      isContinuing: false,
      fallsThrough: false,
      hasDefault: false,
      caseValues: undefined,
    });
  }

  beginElse(): void {
    this.innermost(Op.If);
    this.nextBlock();
  }

  beginContinuing(): void {
    const frame = this.innermost(Op.Loop);
    frame.isContinuing = true;
    this.nextBlock();
    this.isOpen[frame.sharedScope] = true;
  }

  beginCase(values: readonly Bits[], isDefault: boolean): void {
    const frame = this.innermost(Op.Switch);
    if (isDefault && frame.hasDefault) this.context.fail('a switch has two defaults');
    if (!isDefault && values.length === 0) this.context.fail('a case has no values');
    frame.hasDefault ||= isDefault;
    frame.fallsThrough = false;
    const seen = (frame.caseValues ??= new Set());
    for (const value of values) {
      if (seen.has(value)) this.context.fail(`a switch has two cases for ${value}`);
      seen.add(value);
    }
    this.nextBlock();
  }

  end(): void {
    const frame = this.frames.pop() ?? this.context.fail('there is no construct to end');
    if (frame.construct.op === Op.Switch && !frame.hasDefault) this.context.fail('a switch needs a default');
    if (frame.fallsThrough) this.context.fail('the last case of a switch cannot fall through');
    this.isOpen[this.scope] = this.isOpen[frame.sharedScope] = false;
    this.scope = frame.outerScope;
  }

  checkReturn(args: Operands): void {
    const count = this.returnType === voidType ? 0 : 1;
    if (args.length !== count || (count > 0 && args[0].type !== this.returnType)) {
      this.context.fail(`this function must return ${describeType(this.returnType)}`);
    }
    if (this.frames.some((frame) => frame.isContinuing)) this.context.fail('a continuing block cannot return');
  }

  /** Checks an exit from `target`. It may cross ifs, and switches too if the target is a loop. */
  checkExit(op: Op, target: Loop | Switch): void {
    let index = this.frames.length - 1;
    while (index >= 0 && this.frames[index].construct.op !== Op.Loop && this.frames[index].construct.op !== target.op)
      index--;
    const frame = this.frames[index];
    if (frame?.construct !== target) this.context.fail('an exit must leave the innermost loop or switch');
    if (op !== Op.Break && (op === Op.Fallthrough) !== (target.op === Op.Switch)) {
      this.context.fail('an exit names the wrong kind of construct');
    }
    const isLastInContinuing = frame.isContinuing && index === this.frames.length - 1;
    if (op === Op.BreakIf ? !isLastInContinuing : frame.isContinuing) {
      this.context.fail("'break_if' ends a continuing block, and nothing else leaves one");
    }
    if (op === Op.Fallthrough) frame.fallsThrough = true;
    if (op === Op.Continue) this.hideRestOfBody(frame, this.frames[index + 1]);
  }

  /** What a loop's body defines after a `continue` may not have run by the time that the continuing block does. */
  private hideRestOfBody(loop: Frame, inner: Frame | undefined): void {
    if (inner?.outerScope === loop.sharedScope) inner.outerScope = this.isOpen.push(true) - 1;
  }

  private innermost(op: Op): Frame {
    const frame = this.frames.at(-1);
    return frame?.construct.op === op ? frame : this.context.fail('a block belongs to no open construct of its kind');
  }

  private nextBlock(): void {
    this.isOpen[this.scope] = false;
    this.openScope();
  }

  private openScope(): number {
    return (this.scope = this.isOpen.push(true) - 1);
  }
}
