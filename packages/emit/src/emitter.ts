// Turns a function's instructions into statements, with expressions inlined wherever that changes nothing.
//
// A value's text is made at once, and then waits for its use. If a statement that would change what the text reads
// comes first, or a construct does, the value gets a temporary just before it.
import { type Block, type Instruction, isConstant, LazySet, Op, type Plan, type Variable } from '@shader/ir';
import type { Type } from '@shader/types';
import { ControlFlow } from './control-flow.js';
import type { Dialect } from './dialect.js';
import { convergence, Effects, everything } from './effects.js';
import { Precedence } from './enums.js';
import { type Expression, name } from './expression.js';
import type { Namer } from './namer.js';
import { setPositions, Statement } from './statement.js';

/** Longer expressions are hard to read, and deep ones overflow the stacks of other compilers. */
export const maxInlineLength = 140;
/** Bounds the work that each statement does on behalf of waiting values. */
const maxWaiting = 48;

export class Emitter {
  /** The block being written. */
  statements: Statement[] = [];
  readonly controlFlow: ControlFlow;

  private readonly expressions: (Expression | undefined)[];
  /** For each value's id, the uses still to come, and what its text reads. */
  private readonly remaining: number[];
  private readonly reads: number[];
  private readonly waiting: Instruction[] = [];
  /** The variables that a constant stands for. */
  private readonly forwardedConstants = new LazySet<Instruction>();
  private lastCopy: Expression | undefined = undefined;
  private lastCopyBlock: Statement[] | undefined = undefined;
  private readonly effects: Effects;

  constructor(
    readonly plan: Plan,
    readonly namer: Namer,
    readonly dialect: Dialect,
    /** Whether every statement needs its position. */
    readonly tracksPositions: boolean,
  ) {
    this.expressions = new Array(plan.uses.length);
    this.remaining = plan.uses.slice();
    this.reads = plan.zeros();
    this.effects = new Effects(plan);
    this.controlFlow = new ControlFlow(this);
  }

  /** Gives a parameter, a module's variable or an override its text. */
  bind(value: Instruction, expression: Expression): void {
    this.expressions[value.id] = expression;
  }

  /** The text of an operand. It may be a list, and so is only for a declaration or another list. */
  initializer(value: Instruction): Expression {
    return this.expressions[value.id] ?? (this.expressions[value.id] = this.dialect.constant(value));
  }

  /** The text of an operand, to be used once. */
  value(value: Instruction): Expression {
    const expression = this.initializer(value);
    return expression.precedence === Precedence.List ? this.materialize(value) : expression;
  }

  /** The text of an operand, to be used any number of times. */
  repeatable(value: Instruction): Expression {
    const expression = this.value(value);
    return expression.isSimple || isConstant(value) ? expression : this.materialize(value);
  }

  /** The text of an operand, to be used any number of times, and after any write. */
  snapshot(value: Instruction): Expression {
    return this.reads[value.id] ? this.materialize(value) : this.repeatable(value);
  }

  /** The text of an operand, for a place that the target may skip. */
  unconditional(value: Instruction): Expression {
    return this.reads[value.id] & convergence ? this.materialize(value) : this.value(value);
  }

  add(text: string): void {
    this.statements.push(new Statement('simple', text));
  }

  addKeyword(text: string): void {
    this.statements.push(new Statement('keyword', text));
  }

  addExit(text: string): void {
    this.statements.push(new Statement('exit', text));
  }

  /** Adds an assignment, in its compound form where that says the same. */
  assign(target: Expression, value: Expression, type?: Type): void {
    const { operator, left, right, precedence } = value;
    const isCompound =
      left?.text === target.text && (precedence >= Precedence.Additive || precedence === Precedence.Bitwise);
    if (!isCompound || !right) return this.add(`${target.text} = ${value.text}`);
    const isStep =
      type?.kind === 'scalar' && (operator === '+' || operator === '-') && (right.text === '1' || right.text === '1u');
    this.add(isStep ? target.text + operator + operator : `${target.text} ${operator}= ${right.text}`);
  }

  /** Declares a new variable for a lowering's own use. */
  temporary(type: Type, initial?: Expression): Expression {
    return this.declare(type, '', initial, undefined);
  }

  /** The variable in which an `Insert` changes a part. A run of them in one block shares one. */
  copyToChange({ type, args: [whole] }: Instruction): Expression {
    const initial = this.initializer(whole);
    const isSpent = whole.op === Op.Insert && this.plan.uses[whole.id] === 1;
    if (isSpent && initial === this.lastCopy && this.statements === this.lastCopyBlock) return initial;
    this.lastCopyBlock = this.statements;
    return (this.lastCopy = this.temporary(type, initial));
  }

  /** The statements that `write` adds. */
  capture(write: () => void): Statement[] {
    const outer = this.statements;
    const inner = (this.statements = []);
    write();
    this.statements = outer;
    return inner;
  }

  /** Adds a block's statements to the current ones. */
  emitBlock(block: Block): void {
    const { declaredBefore } = this.plan;
    for (let index = 0; index < block.length; index++) {
      const instruction = block[index];
      const variables = declaredBefore[instruction.id];
      if (variables)
        for (let each = variables.length - 1; each >= 0; each--) this.declareVariable(variables[each] as Variable);
      if (this.tracksPositions) this.emitWithPosition(instruction, block[index + 1]);
      else this.emitInstruction(instruction, block[index + 1]);
    }
  }

  /** Counts one use of each operand, and gives what their texts read. */
  release(args: readonly Instruction[]): number {
    let reads = 0;
    for (let index = 0; index < args.length; index++) {
      const arg = args[index];
      if (arg.op === Op.Access || arg.op === Op.TexelPointer) reads |= this.release(arg.args);
      else {
        this.remaining[arg.id]--;
        reads |= this.reads[arg.id];
      }
    }
    return reads;
  }

  /** Gives a temporary to each waiting value that reads any of `writes`. By default, to all of them. */
  flush(writes?: number): void {
    const { waiting, remaining, reads } = this;
    if (waiting.length === 0) return;
    let kept = 0;
    for (let index = 0; index < waiting.length; index++) {
      const value = waiting[index];
      if (remaining[value.id] <= 0 || (reads[value.id] === 0 && this.initializer(value).isSimple)) continue;
      if (writes === undefined || reads[value.id] & writes) this.materialize(value);
      else waiting[kept++] = value;
    }
    while (waiting.length > kept) waiting.pop();
  }

  private emitWithPosition(instruction: Instruction, next: Instruction | undefined): void {
    const { statements } = this;
    const start = statements.length;
    this.emitInstruction(instruction, next);
    // A loop may take the declaration of its counter back.
    setPositions(statements, Math.max(instruction.op === Op.Loop ? start - 1 : start, 0), instruction.position);
  }

  private emitInstruction(instruction: Instruction, next: Instruction | undefined): void {
    switch (instruction.op) {
      case Op.Access:
      case Op.TexelPointer:
        return;
      case Op.Variable:
        if (this.plan.placements[instruction.id]?.isDeferred === false) this.declareVariable(instruction);
        return;
      case Op.Load:
        // A lowering takes special care of a constant operand, but would not know this value for one.
        if (this.plan.uses[instruction.id] > 0 && this.forwardedConstants.delete(instruction.args[0]))
          this.materialize(instruction.args[0]);
        break;
      case Op.Store:
        if (this.declareByStore(instruction)) return;
        break;
      case Op.If:
      case Op.Loop:
      case Op.Switch:
      case Op.Break:
      case Op.BreakIf:
      case Op.Continue:
      case Op.Fallthrough:
        return this.controlFlow.emit(instruction);
    }
    if (this.plan.hasEffect(instruction)) this.emitEffect(instruction, next);
    else if (this.plan.uses[instruction.id] > 0) {
      const reads = this.release(instruction.args) | this.effects.readsOf(instruction);
      this.define(instruction, this.dialect.lower(instruction) as Expression, reads);
    }
  }

  private emitEffect(instruction: Instruction, next: Instruction | undefined): void {
    const uses = this.plan.uses[instruction.id];
    this.release(instruction.args);
    this.flush(this.effects.writesOf(instruction));
    const expression = this.dialect.lower(instruction);
    if (!expression) return;
    this.bind(instruction, expression);
    if (instruction.op !== Op.Call) return;
    if (uses === 0) this.add(expression.text);
    else if (uses === 1 && next && this.takesAtOnce(next, instruction)) this.reads[instruction.id] = everything;
    else this.materialize(instruction);
  }

  /** Whether `next` evaluates a call exactly once, before all else that it does. */
  private takesAtOnce(next: Instruction, call: Instruction): boolean {
    if ((call.name && this.namer.keepsNames) || this.dialect.needsName(call)) return false;
    if (next.op === Op.Return || next.op === Op.If) return next.args[0] === call;
    return (
      next.op === Op.Store &&
      next.args[1] === call &&
      next.args[0].op === Op.Variable &&
      !this.isForwarded(next.args[0])
    );
  }

  private define(value: Instruction, expression: Expression, reads: number): void {
    const { id } = value;
    this.expressions[id] = expression;
    this.reads[id] = reads;
    const isRepeated = !expression.isSimple && this.remaining[id] > 1;
    const isNamed = value.name !== '' && value.op !== Op.Variable && this.namer.keepsNames;
    if (isRepeated || isNamed || expression.text.length > maxInlineLength || this.dialect.needsName(value)) {
      // Nothing is gained by naming the whole right-hand side of an assignment.
      if (isRepeated || isNamed || !this.isOnlyStored(value)) return void this.materialize(value);
    }
    if (reads === 0 && expression.isSimple) return;
    if (this.waiting.push(value) < maxWaiting) return;
    this.flush(0);
    if (this.waiting.length > maxWaiting / 2) this.flush();
  }

  private isOnlyStored(value: Instruction): boolean {
    return this.plan.isStored[value.id] === true && !this.dialect.needsName(value);
  }

  private materialize(value: Instruction): Expression {
    const type = value.op === Op.Variable ? value.type.element : value.type;
    const wanted = value.op === Op.Variable ? '' : value.name;
    this.reads[value.id] = 0;
    const declared = this.declare(type, wanted, this.initializer(value), value);
    if (this.tracksPositions && value.op !== Op.Variable && !isConstant(value)) this.placeLastAt(value);
    return (this.expressions[value.id] = declared);
  }

  /** For a declaration that is written later than its instruction. */
  private placeLastAt({ position }: Instruction): void {
    this.statements[this.statements.length - 1].position = position;
  }

  private declare(
    type: Type,
    wanted: string,
    initial: Expression | undefined,
    value: Instruction | undefined,
  ): Expression {
    const identifier = this.namer.local(wanted);
    this.statements.push(new Statement('declaration', this.dialect.declare(type, identifier, initial, value)));
    return name(identifier);
  }

  /** A variable that may be read before it is written starts at zero, since compilers refuse or exploit such reads. */
  private declareVariable(variable: Variable, stored?: Instruction): void {
    const { element } = variable.type;
    const source = stored ?? variable.args[0];
    this.release(stored ? [stored] : variable.args);
    let initial: Expression | undefined = source && this.initializer(source);
    if (!source && !this.plan.placements[variable.id]?.isAssignedFirst) initial = this.dialect.zero(element);
    this.bind(variable, this.declare(element, variable.name, initial, variable));
    if (this.tracksPositions && !stored) this.placeLastAt(variable);
    if (source?.op === Op.Constant) this.statements[this.statements.length - 1].counter = variable;
  }

  private declareByStore(store: Instruction): boolean {
    const [variable, value] = store.args;
    const placement = this.plan.placements[variable.id];
    if (placement?.anchor !== store || !placement.isAssignedFirst) return false;
    if (!this.isForwarded(variable)) this.declareVariable(variable as Variable, value);
    else {
      this.remaining[variable.id]--;
      const reads = this.release([value]);
      const expression = this.value(value);
      if (isConstant(value)) this.forwardedConstants.add(variable);
      this.dialect.noteForwarded(variable, value);
      this.define(variable, expression, reads);
    }
    return true;
  }

  /** Whether a variable only carries one value to one use. */
  private isForwarded(variable: Instruction): boolean {
    const placement = this.plan.placements[variable.id];
    if (!placement?.isAssignedFirst || placement.isUsedIndirectly || placement.anchor?.op !== Op.Store) return false;
    return (
      this.plan.uses[variable.id] === 2 &&
      placement.isRead &&
      (!this.namer.keepsNames || isTemporaryName(variable.name)) &&
      !this.dialect.needsName(variable)
    );
  }
}

/** No name, or that of a variable which glslang or DXC makes for an argument. */
function isTemporaryName(name: string): boolean {
  return name === '' || name === 'param' || (name.length >= 10 && name.startsWith('param.var.'));
}
