// Spells the IR's constructs with `if`, `for`, `while` and `switch`, with no labels and no fallthrough.
import { type Block, type Exit, type If, type Loop, type LoopFacts, Op, type Switch } from '@shader/ir';
import { bool, type Type } from '@shader/types';
import { chainOf, dropLastBreaks, onePass, withoutLastBreak, type WrittenCase } from './cases.js';
import type { Emitter } from './emitter.js';
import { type Expression, literal, name, not } from './expression.js';
import { appendContinuing, breakCondition, continuingStatement, dropLastContinues, loopStatement } from './loops.js';
import { Statement } from './statement.js';

type LoopExit = 'break' | 'continue';

/** What a function returns. */
export interface Result {
  readonly type: Type;
  readonly value: Expression;
}

/** How many declarations before a loop are searched for its counter. */
const maxCounterDistance = 8;

/** A loop or switch that is being written. */
class Frame {
  /** A loop's `continue`s, or the current case's fallthroughs. What they lead to may have to be copied to them. */
  jumps: Statement[] = [];
  /** The flags that carry an exit past this construct. */
  flags: Partial<Record<LoopExit | 'return', string>> | undefined = undefined;
  /** The variable that carries a function's result past it. */
  result: Result | undefined = undefined;

  constructor(readonly isLoop: boolean) {}
}

export class ControlFlow {
  private readonly frames: Frame[] = [];

  constructor(private readonly emitter: Emitter) {}

  emit(instruction: If | Loop | Switch | Exit): void {
    const { emitter } = this;
    emitter.release(instruction.args);
    emitter.flush();
    switch (instruction.op) {
      case Op.If:
        return emitter.dialect.isUnconditional(instruction)
          ? emitter.emitBlock(instruction.data.then)
          : this.emitIf(instruction);
      case Op.Loop:
        return this.emitLoop(instruction);
      case Op.Switch:
        return this.emitSwitch(instruction);
      case Op.BreakIf:
        return void emitter.statements.push(
          Statement.if(emitter.value(instruction.args[0]), [new Statement('exit', 'break')]),
        );
      case Op.Continue:
        return this.exitLoop('continue');
      case Op.Break:
        return instruction.data.op === Op.Loop ? this.exitLoop('break') : emitter.addExit('break');
      case Op.Fallthrough:
        return this.addJump('break');
    }
  }

  /** FXC loses a `return` in an inner loop that it unrolls, so a flag may carry it out to the outermost loop. */
  addReturn(result: Result | undefined): void {
    const { emitter, frames } = this;
    const frame = frames[frames.length - 1];
    if (!emitter.dialect.losesInnerReturns || !frames.some((outer) => outer.isLoop && outer !== frame))
      return emitter.dialect.writeReturn(result?.value);
    if (result) {
      frame.result ??= { type: result.type, value: name(emitter.namer.local('result')) };
      emitter.assign(frame.result.value, result.value);
    }
    this.leaveWithFlag(frame, 'return');
  }

  private statementsOf(block: Block): Statement[] {
    const { emitter } = this;
    const outer = emitter.statements;
    const inner = (emitter.statements = []);
    emitter.emitBlock(block);
    emitter.statements = outer;
    return inner;
  }

  private emitIf({ args, data }: If): void {
    const condition = this.emitter.value(args[0]);
    const statement = Statement.if(condition, this.statementsOf(data.then), this.statementsOf(data.otherwise));
    if (statement.body.length > 0 || args[0].op === Op.Call) this.emitter.statements.push(statement);
  }

  private addJump(text: string): void {
    const jump = new Statement('exit', text);
    this.frames[this.frames.length - 1].jumps.push(jump);
    this.emitter.statements.push(jump);
  }

  /** `break` would leave only the switch, and FXC refuses `continue` in one. So a flag carries the exit past it. */
  private exitLoop(exit: LoopExit): void {
    const { emitter } = this;
    const frame = this.frames[this.frames.length - 1];
    if (exit === 'continue' && emitter.dialect.grammar.hasContinuing) return emitter.addExit(exit);
    if (frame.isLoop) return exit === 'break' ? emitter.addExit(exit) : this.addJump(exit);
    this.leaveWithFlag(frame, exit);
  }

  private leaveWithFlag(frame: Frame, exit: LoopExit | 'return'): void {
    const { emitter } = this;
    const flag = ((frame.flags ??= {})[exit] ??= emitter.namer.local(exit === 'return' ? 'returns' : `${exit}_loop`));
    emitter.add(`${flag} = true`);
    emitter.addExit('break');
  }

  /** Adds a loop or a switch, between the declarations of its flags and the exits that they stand for. */
  private addConstruct({ flags, result }: Frame, statements: readonly Statement[]): void {
    const { emitter } = this;
    const { dialect } = emitter;
    const declare = (type: Type, identifier: string, initial: Expression): void =>
      void emitter.statements.push(new Statement('declaration', dialect.declare(type, identifier, initial, undefined)));
    const exits = Object.entries(flags ?? {}) as [LoopExit | 'return', string][];
    for (const [, flag] of exits) declare(bool, flag, literal('false'));
    if (result) declare(result.type, result.value.text, dialect.zero(result.type));
    for (const statement of statements) emitter.statements.push(statement);
    for (const [exit, flag] of exits) {
      const leave = (): void => (exit === 'return' ? this.addReturn(result) : this.exitLoop(exit));
      emitter.statements.push(Statement.if(name(flag), emitter.capture(leave)));
    }
  }

  private emitLoop(loop: Loop): void {
    const { emitter } = this;
    const facts = emitter.plan.loops.get(loop) as LoopFacts;
    const frame = new Frame(true);
    this.frames.push(frame);
    // Without a `continue`, a continuing block that needs the body's values is simply the rest of the body.
    const isMerged = facts.continuingUsesBody && !emitter.plan.continuedLoops.has(loop);
    const body = emitter.capture(() => {
      emitter.emitBlock(loop.data.body);
      if (isMerged) emitter.emitBlock(loop.data.continuing);
      else emitter.flush();
    });
    const continuing = isMerged ? [] : this.statementsOf(loop.data.continuing);
    this.frames.pop();
    if (frame.jumps.length > 0) dropLastContinues(body);

    const fitsHeader = !facts.continuingUsesBody;
    const { hasContinuing } = emitter.dialect.grammar;
    const exitTest = fitsHeader && continuing.length === 1 ? breakCondition(continuing[0]) : undefined;
    if (exitTest && !hasContinuing)
      return this.addLoop(loop, frame, Statement.compound('do', body, ` while (${not(exitTest).text});`));
    const isUpdate =
      fitsHeader && continuing.length <= (hasContinuing ? 1 : 2) && continuing.every(({ kind }) => kind === 'simple');
    if (!isUpdate && hasContinuing && emitter.plan.continuedLoops.has(loop)) {
      return this.addLoop(loop, frame, Statement.compound('loop', [...body, continuingStatement(continuing)]));
    }
    if (!isUpdate) appendContinuing(body, continuing, frame.jumps);
    let updates = isUpdate ? continuing : [];
    // A step at the end of the body can move to the header only if no `continue` skips it.
    const step = updates.length > 0 ? updates.at(-1) : emitter.plan.continuedLoops.has(loop) ? undefined : body.at(-1);
    const initial = step?.kind === 'simple' ? this.takeCounter(step, facts, updates.length > 0) : undefined;
    if (initial && updates.length === 0) updates = body.splice(-1);
    this.addLoop(loop, frame, loopStatement(initial, updates, body));
  }

  private addLoop(loop: Loop, frame: Frame, statement: Statement): void {
    this.emitter.dialect.finishLoop(loop, statement);
    this.addConstruct(frame, [statement]);
  }

  /** Takes back the declaration, from just before a loop, of the variable that `step` changes and only the loop uses. */
  private takeCounter(step: Statement, { end }: LoopFacts, isInHeader: boolean): Statement | undefined {
    const { emitter } = this;
    const { statements } = emitter;
    const first = Math.max(statements.length - maxCounterDistance, 0);
    for (let index = statements.length - 1; index >= first && statements[index].kind === 'declaration'; index--) {
      const { counter } = statements[index];
      if (!counter || (emitter.plan.placements[counter.id]?.lastUse ?? 0) <= end) continue;
      const { text } = emitter.value(counter);
      const isStepped =
        step.text === `${text}++` || step.text === `${text}--` || (isInHeader && step.text.startsWith(`${text} `));
      if (isStepped && !statements.slice(index + 1).some((later) => later.text.includes(text)))
        return statements.splice(index, 1)[0];
    }
    return undefined;
  }

  private emitSwitch(instruction: Switch): void {
    const { emitter } = this;
    const cases = instruction.data;
    if (cases.length === 1 && emitter.plan.uses[instruction.id] === 0) return emitter.emitBlock(cases[0].body);

    const frame = new Frame(false);
    this.frames.push(frame);
    const statements = this.switchStatements(instruction, frame);
    this.frames.pop();
    this.addConstruct(frame, statements);
  }

  private switchStatements(construct: Switch, frame: Frame): readonly Statement[] {
    const { emitter } = this;
    const { grammar } = emitter.dialect;
    const [value] = construct.args;
    const last = construct.data[construct.data.length - 1];
    // FXC miscompiles a switch that has only a default.
    if (!grammar.hasContinuing && construct.data.every((each) => each === last || onlyFallsThrough(each.body)))
      return [onePass(this.statementsOf(last.body))];
    if (emitter.dialect.isChain(construct)) return chainOf(emitter.repeatable(value), this.emitCases(construct, frame));
    const header = `switch (${emitter.value(value).text})`;
    const cases = this.emitCases(construct, frame).map(({ labels, isDefault, body }) =>
      Statement.compound(grammar.caseHeader(labels, isDefault), grammar.hasContinuing ? withoutLastBreak(body) : body),
    );
    return [Statement.compound(header, cases)];
  }

  /** FXC and WGSL refuse a case with statements that falls through, so the next case is copied to where it would. */
  private emitCases(construct: Switch, frame: Frame): WrittenCase[] {
    const written: WrittenCase[] = [];
    const { dialect } = this.emitter;
    let labels: string[] = [];
    let hasDefault = false;
    for (const { values, isDefault, body: block } of construct.data) {
      for (const bits of values) labels.push(dialect.caseLabel(construct.args[0].type, bits));
      hasDefault ||= isDefault;
      if (onlyFallsThrough(block)) continue;
      const fallthroughs = frame.jumps;
      frame.jumps = [];
      const body = this.statementsOf(block);
      dropLastBreaks(body.at(-1), frame.jumps);
      const ended = body.at(-1)?.kind === 'exit' ? body : [...body, new Statement('exit', 'break')];
      for (const jump of fallthroughs) jump.becomeCopyOf(ended);
      written.push({ labels, isDefault: hasDefault, body: ended });
      labels = [];
      hasDefault = false;
    }
    return written;
  }
}

function onlyFallsThrough(block: Block): boolean {
  return block.length === 1 && block[0].op === Op.Fallthrough;
}
