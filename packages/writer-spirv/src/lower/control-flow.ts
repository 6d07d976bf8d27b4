// Turns nested constructs into basic blocks. Nothing is written after a point that no path reaches.
import {
  type Block,
  type Exit,
  Flag,
  type If,
  type Instruction,
  isConstant,
  type Loop,
  Op,
  type Switch,
  type Variable,
} from '@shader/ir';
import { LoopControl, Opcode } from '@shader/spirv';
import { bool } from '@shader/types';
import { literalWords } from '../print/constants.js';
import type { Writer } from '../writer.js';
import { lowerInstruction } from './operations.js';

const maxCaseValues = 16_383;

/** A block that branches may go to. */
class Label {
  isReached = false;

  constructor(readonly id: number) {}
}

/** Where the exits from a loop or switch go. */
interface Frame {
  readonly construct: Instruction;
  readonly merge: Label;
  /** A loop's continue target, or a switch's next case. */
  readonly next: Label | undefined;
  readonly header?: Label;
  /** Set while a case leaves through a wrapper: the variable that says whether to fall through after it. */
  readonly fallthroughFlag?: number;
}

export class ControlFlow {
  private readonly frames: Frame[] = [];
  /** How many continuing blocks are open. */
  private continuingDepth = 0;

  constructor(private readonly writer: Writer) {}

  /** Writes a block's instructions, and gives whether its end is reached. */
  printBlock(block: Block): boolean {
    const { writer } = this;
    const { plan } = writer;
    for (let index = 0; index < block.length; index++) {
      const instruction = block[index];
      // A pointer is made afresh at each use.
      if (instruction.op === Op.Access || instruction.op === Op.TexelPointer) continue;
      if (plan.uses[instruction.id] === 0 && !plan.hasEffect(instruction)) continue;
      writer.current = instruction;
      writer.lines?.moveTo(instruction.position);
      if (!this.print(instruction)) return false;
    }
    return true;
  }

  private print(instruction: Instruction): boolean {
    const { writer } = this;
    switch (instruction.op) {
      case Op.Variable:
        return this.printVariable(instruction);
      case Op.If:
        return this.printIf(instruction);
      case Op.Loop:
        return this.printLoop(instruction);
      case Op.Switch:
        return this.printSwitch(instruction);
      case Op.Break:
      case Op.BreakIf:
      case Op.Continue:
      case Op.Fallthrough:
        this.printExit(instruction);
        return false;
      case Op.Return:
        writer.code.add(
          instruction.args.length > 0 ? Opcode.ReturnValue : Opcode.Return,
          instruction.args.map((arg) => writer.id(arg)),
        );
        return false;
      case Op.Kill:
      case Op.Unreachable:
        if (this.continuingDepth > 0) writer.unsupported("'kill' or 'unreachable' in a continuing block");
        writer.code.add(
          instruction.op === Op.Unreachable
            ? Opcode.Unreachable
            : writer.minor >= 6
              ? Opcode.TerminateInvocation
              : Opcode.Kill,
          [],
        );
        return false;
      default: {
        const { bound } = writer;
        const id = (writer.ids[instruction.id] = lowerInstruction(writer, instruction));
        if (id >= bound && (instruction.name || instruction.flags)) this.describe(id, instruction);
        return true;
      }
    }
  }

  private describe(id: number, { name, flags, type, args }: Instruction): void {
    // A lowering may give a constant operand back, which other instructions share.
    if (args.length > 0 && this.writer.ids[args[0].id] === id) return;
    // spirv-val takes a name for a use that 16-bit storage alone does not allow.
    if (this.writer.types.allowsArithmetic(type)) this.writer.name(id, name);
    if (type.kind !== 'void' && type.numeric !== 'bool')
      this.writer.decorateWithFlags(id, flags & (Flag.Precise | Flag.Relaxed));
  }

  /** An initialiser holds on entry to the function only, so one in a loop has to be a store. */
  private printVariable(variable: Variable): true {
    const { writer } = this;
    const initial = variable.args.at(0);
    const isInitializer = initial && isConstant(initial) && this.frames.length === 0;
    writer.types.noteArithmetic(variable.type.element);
    const id = (writer.ids[variable.id] = writer.local(
      writer.types.id(variable.type.element),
      isInitializer ? writer.id(initial) : undefined,
    ));
    if (initial && !isInitializer) writer.code.add(Opcode.Store, [id, writer.id(initial)]);
    writer.name(id, variable.name);
    writer.decorateWithFlags(id, variable.flags & Flag.Relaxed);
    return true;
  }

  private newLabel(): Label {
    return new Label(this.writer.newId());
  }

  private begin(label: Label): void {
    this.writer.code.add(Opcode.Label, [label.id]);
    this.writer.lines?.beginBlock();
  }

  private branch(target: Label): void {
    target.isReached = true;
    this.writer.code.add(Opcode.Branch, [target.id]);
  }

  private branchOn(condition: number, ifTrue: Label, ifFalse: Label): void {
    ifTrue.isReached = ifFalse.isReached = true;
    this.writer.code.add(Opcode.BranchConditional, [condition, ifTrue.id, ifFalse.id]);
  }

  private printArm(label: Label, block: Block, end: Label): void {
    this.begin(label);
    if (this.printBlock(block)) this.branch(end);
  }

  /** Goes on after a construct, if anything does. */
  private beginMerge(merge: Label): boolean {
    this.begin(merge);
    // Every block of a continue construct must lead to the back edge, even one that nothing reaches.
    if (this.continuingDepth > 0) return true;
    if (!merge.isReached) this.writer.code.add(Opcode.Unreachable, []);
    return merge.isReached;
  }

  private printIf({ args, data: { then, otherwise }, flags }: If): boolean {
    const condition = this.writer.id(args[0]);
    const merge = this.newLabel();
    const only = then.length === 0 ? otherwise : otherwise.length === 0 ? then : undefined;
    if (only?.length === 0) return true;
    if (only?.length === 1 && only[0].op === Op.Break && only[0].data === this.frames.at(-1)?.construct) {
      // A conditional break needs no construct of its own, and drivers know a loop's test by this shape.
      const exit = this.frameOf(only[0]).merge;
      this.branchOn(condition, only === then ? exit : merge, only === then ? merge : exit);
      return this.beginMerge(merge);
    }
    const onTrue = then.length > 0 ? this.newLabel() : merge;
    const onFalse = otherwise.length > 0 ? this.newLabel() : merge;
    this.writer.code.add(Opcode.SelectionMerge, [merge.id, controlFor(flags)]);
    this.branchOn(condition, onTrue, onFalse);
    if (onTrue !== merge) this.printArm(onTrue, then, merge);
    if (onFalse !== merge) this.printArm(onFalse, otherwise, merge);
    return this.beginMerge(merge);
  }

  private printLoop(loop: Loop): boolean {
    const [header, body, next, merge] = [this.newLabel(), this.newLabel(), this.newLabel(), this.newLabel()];
    this.branch(header);
    this.begin(header);
    this.writer.code.add(Opcode.LoopMerge, [merge.id, next.id, controlFor(loop.flags)]);
    this.branch(body);
    this.frames.push({ construct: loop, merge, next, header });
    this.printArm(body, loop.data.body, next);
    // A loop must have its back edge even if nothing reaches it.
    this.continuingDepth++;
    this.printArm(next, next.isReached ? loop.data.continuing : [], header);
    this.continuingDepth--;
    this.frames.pop();
    return this.beginMerge(merge);
  }

  private printSwitch(construct: Switch): boolean {
    const { writer } = this;
    const [selector] = construct.args;
    const cases = construct.data;
    writer.types.noteArithmetic(selector.type);
    const merge = this.newLabel();
    const labels = cases.map(() => this.newLabel());
    const targets: number[] = [];
    cases.forEach(({ values }, index) => {
      for (const bits of values) targets.push(...literalWords(selector.type, bits), labels[index].id);
    });
    writer.checkLimit(
      cases.reduce((count, { values }) => count + values.length, 0),
      maxCaseValues,
      'values in a switch',
    );
    const operands = [writer.id(selector), labels[cases.findIndex(({ isDefault }) => isDefault)].id];
    writer.code.add(Opcode.SelectionMerge, [merge.id, controlFor(construct.flags)]);
    writer.code.add(Opcode.Switch, operands.concat(targets));
    cases.forEach(({ body }, index) => {
      const next = labels.at(index + 1);
      if (next && body.some(hasNestedFallthrough))
        return this.printWrappedCase(construct, labels[index], body, next, merge);
      this.frames.push({ construct, merge, next });
      this.printArm(labels[index], body, merge);
      this.frames.pop();
    });
    return this.beginMerge(merge);
  }

  /** Only a case's own blocks may branch to the next case. One that does from inside an `if` leaves a wrapper first. */
  private printWrappedCase(construct: Switch, label: Label, body: Block, next: Label, merge: Label): void {
    const { writer } = this;
    const fallthroughFlag = writer.local(writer.types.id(bool));
    const [inner, end] = [this.newLabel(), this.newLabel()];
    this.begin(label);
    writer.code.add(Opcode.Store, [fallthroughFlag, writer.constants.scalar(bool, 0)]);
    writer.code.add(Opcode.SelectionMerge, [end.id, LoopControl.None]);
    writer.code.add(Opcode.Switch, [writer.constants.u32(0), inner.id]);
    this.frames.push({ construct, merge: end, next: end, fallthroughFlag });
    this.printArm(inner, body, end);
    this.frames.pop();
    if (this.beginMerge(end)) this.branchOn(writer.emit(Opcode.Load, bool, [fallthroughFlag]), next, merge);
  }

  private frameOf({ data }: Exit): Frame {
    return this.frames.findLast(({ construct }) => construct === data) as Frame;
  }

  private printExit(exit: Exit): void {
    const { writer } = this;
    const { merge, next, header, fallthroughFlag } = this.frameOf(exit);
    if (exit.op === Op.BreakIf) return this.branchOn(writer.id(exit.args[0]), merge, header as Label);
    if (exit.op === Op.Fallthrough && fallthroughFlag)
      writer.code.add(Opcode.Store, [fallthroughFlag, writer.constants.scalar(bool, 1)]);
    this.branch(exit.op === Op.Break ? merge : (next as Label));
  }
}

function hasNestedFallthrough(instruction: Instruction): boolean {
  if (instruction.op !== Op.If) return false;
  const { then, otherwise } = instruction.data;
  return then.some(leadsToFallthrough) || otherwise.some(leadsToFallthrough);
}

function leadsToFallthrough(instruction: Instruction): boolean {
  return instruction.op === Op.Fallthrough || hasNestedFallthrough(instruction);
}

/** `Flatten` and `DontFlatten` of a selection are the same bits as `Unroll` and `DontUnroll` of a loop. */
function controlFor(flags: number): LoopControl {
  if (flags & Flag.Unroll) return LoopControl.Unroll;
  return flags & Flag.DontUnroll ? LoopControl.DontUnroll : LoopControl.None;
}
