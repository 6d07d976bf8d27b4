// Spells the IR's constructs with C's: `if`, `for`, `while` and `switch`, with no labels and no fallthrough.
import { type Block, type Exit, type If, type Loop, Op, type Switch, type Variable } from '@shader/ir';
import { bool } from '@shader/types';
import type { Emitter } from './emitter.js';
import { type Expression, literal, name, not } from './expression.js';
import type { LoopFacts } from './plan.js';
import { alwaysExits, Statement } from './statement.js';

type LoopExit = 'break' | 'continue';

/** A loop or switch that is being written. */
class Frame {
  /** A loop's `continue`s, or the current case's fallthroughs. What they lead to may have to be copied to them. */
  jumps: Statement[] = [];
  /** For a switch, the flags that carry an exit from the loop around it. */
  flags: Partial<Record<LoopExit, string>> | undefined = undefined;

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
        return this.emitIf(instruction);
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
    if (frame.isLoop) return exit === 'break' ? emitter.addExit(exit) : this.addJump(exit);
    emitter.add(`${((frame.flags ??= {})[exit] ??= emitter.namer.local(`${exit}_loop`))} = true`);
    emitter.addExit('break');
  }

  private emitLoop(loop: Loop): void {
    const { emitter } = this;
    const facts = emitter.plan.loops.get(loop) as LoopFacts;
    const initial = this.takeCounter(facts);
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

    const fitsHeader = !facts.continuingUsesBody;
    const exitTest = fitsHeader && continuing.length === 1 ? breakCondition(continuing[0]) : undefined;
    if (exitTest) {
      if (initial) emitter.statements.push(initial);
      return void emitter.statements.push(Statement.compound('do', body, ` while (${not(exitTest).text});`));
    }
    const isUpdate = fitsHeader && continuing.length <= 2 && continuing.every(({ kind }) => kind === 'simple');
    if (!isUpdate) appendContinuing(body, continuing, frame.jumps);
    const updates = isUpdate
      ? continuing
      : frame.jumps.length === 0 && isStep(body.at(-1), initial)
        ? body.splice(-1)
        : [];
    this.addLoop(initial, updates, body);
  }

  /** Takes back the declaration just before a loop, if nothing after the loop uses its variable. */
  private takeCounter({ end }: LoopFacts): Statement | undefined {
    const { latestDeclaration, statements, plan } = this.emitter;
    if (!latestDeclaration || latestDeclaration.statement !== statements.at(-1)) return undefined;
    const { variable } = latestDeclaration;
    const isCounter =
      (plan.placements[variable.id]?.lastUse ?? 0) > end && (variable as Variable).type.element.kind === 'scalar';
    return isCounter ? statements.pop() : undefined;
  }

  /** FXC finds trip counts, and uniformity for barriers, only in a loop whose condition stands in its header. */
  private addLoop(initial: Statement | undefined, updates: readonly Statement[], body: Statement[]): void {
    const { statements } = this.emitter;
    const exitTest = body.length > 0 ? breakCondition(body[0]) : undefined;
    const condition = exitTest ? not(exitTest).text : '';
    if (exitTest) body.shift();
    if (updates.length > 0) {
      const update = updates.map(({ text }) => text).join(', ');
      statements.push(
        Statement.compound(`for (${initial?.text ?? ''};${condition && ` ${condition}`}; ${update})`, body),
      );
    } else {
      if (initial) statements.push(initial);
      statements.push(Statement.compound(`while (${condition || 'true'})`, body));
    }
  }

  private emitSwitch(instruction: Switch): void {
    const { emitter } = this;
    const cases = instruction.data;
    const selector = emitter.value(instruction.args[0]);
    if (cases.length === 1 && emitter.plan.uses[instruction.id] === 0) return emitter.emitBlock(cases[0].body);

    const frame = new Frame(false);
    this.frames.push(frame);
    // FXC miscompiles a switch that has only a default.
    const statement =
      cases.length === 1
        ? Statement.compound('do', this.statementsOf(cases[0].body), ' while (false);')
        : Statement.compound(`switch (${selector.text})`, this.emitCases(instruction, frame));
    this.frames.pop();

    const flags = Object.entries(frame.flags ?? {}) as [LoopExit, string][];
    for (const [, flag] of flags) {
      emitter.statements.push(
        new Statement('declaration', emitter.dialect.declare(bool, flag, literal('false'), undefined)),
      );
    }
    emitter.statements.push(statement);
    for (const [exit, flag] of flags)
      emitter.statements.push(
        Statement.if(
          name(flag),
          emitter.capture(() => this.exitLoop(exit)),
        ),
      );
  }

  /** FXC refuses a case with statements that falls through, so the next case is copied to where it would. */
  private emitCases({ args, data: cases }: Switch, frame: Frame): Statement[] {
    const written: Statement[] = [];
    let labels = '';
    for (const { values, isDefault, body: block } of cases) {
      for (const bits of values) labels += `case ${this.emitter.dialect.caseLabel(args[0].type, bits)}: `;
      if (isDefault) labels += 'default: ';
      if (block.length === 1 && block[0].op === Op.Fallthrough) continue;
      const fallthroughs = frame.jumps;
      frame.jumps = [];
      const body = this.statementsOf(block);
      if (body.at(-1)?.kind !== 'exit') body.push(new Statement('exit', 'break'));
      for (const jump of fallthroughs) jump.becomeCopyOf(body);
      written.push(Statement.compound(labels.trimEnd(), body));
      labels = '';
    }
    return written;
  }
}

/** The condition of a statement that is just `if (condition) break`. */
function breakCondition({ kind, condition, body, otherwise }: Statement): Expression | undefined {
  const isOne = kind === 'if' && otherwise.length === 0 && body.length === 1 && body[0].kind === 'exit';
  return isOne && body[0].text === 'break' ? condition : undefined;
}

/** Puts a continuing block at the end of its loop's body, and before each `continue`. */
function appendContinuing(body: Statement[], continuing: readonly Statement[], continues: readonly Statement[]): void {
  if (!alwaysExits(body)) for (const statement of continuing) body.push(statement);
  const copy = [...continuing, new Statement('exit', 'continue')];
  for (const jump of continues) jump.becomeCopyOf(copy);
}

/** Whether a statement steps a variable by one, and that variable is declared outside the loop's body. */
function isStep(statement: Statement | undefined, counter: Statement | undefined): boolean {
  const stepped = statement?.kind === 'simple' && /^(\w+)(\+\+|--)$/.exec(statement.text);
  return Boolean(stepped && counter?.text.includes(` ${stepped[1]} = `));
}
