// Turns a function's basic blocks into nested constructs. The merge declarations are trusted: the walk keeps the
// innermost open loop and switch, and each edge either leaves one of them, ends the current block, or goes on.
import { Flag, type Instruction, type Loop, Op, type Switch } from '@shader/ir';
import { LoopControl, Opcode, opcodeName } from '@shader/spirv';
import { readInstruction } from '../instructions/dispatch.js';
import type { Reader } from '../reader.js';
import type { BasicBlock, FunctionOutline } from '../scan/outline.js';
import { assignPhis } from './phis.js';
import { readCases } from './switch-cases.js';

interface OpenLoop {
  readonly construct: Loop;
  readonly header: BasicBlock;
  readonly merge: BasicBlock;
  readonly continueTarget: BasicBlock;
  isContinuing: boolean;
}

interface OpenSwitch {
  readonly construct: Switch;
  readonly merge: BasicBlock;
  /** The block that the current case may fall into. */
  nextCase: BasicBlock | undefined;
}

/** Where the walk goes on. Undefined once the current IR block is complete. */
type Next = BasicBlock | undefined;

export class ControlFlow {
  private loop: OpenLoop | undefined = undefined;
  /** The innermost switch, if no loop is open inside it. */
  private switch: OpenSwitch | undefined = undefined;
  private readonly path: BasicBlock[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly owner: FunctionOutline,
  ) {}

  /** Reads from `first` until every path has left or has reached `stop`, which ends the current IR block. */
  walk(first: Next, stop: Next): void {
    const pathLength = this.path.length;
    for (let block = first; block;) {
      if (block.isPending) this.reader.fail(`the branch to %${block.id} breaks the rules of structured control flow`);
      block.isPending = true;
      this.path.push(block);
      const isLoopHeader = block.merge !== 0 && this.reader.seek(block.merge) === Opcode.LoopMerge;
      block = isLoopHeader ? this.readLoop(block, stop) : this.readBlock(block, stop);
    }
    while (this.path.length > pathLength) (this.path.pop() as BasicBlock).isPending = false;
  }

  private readBlock(block: BasicBlock, stop: Next): Next {
    const { reader } = this;
    const { builder } = reader;
    // Both arms of a branch may meet before its merge block. What follows is then read once for each.
    reader.locals.isRepeating = block.wasRead;
    if (block.wasRead) reader.expand(costOfRepeating(reader, block));
    block.wasRead = true;
    for (let at = block.start; at < block.terminator; at = reader.next) readInstruction(reader, reader.seek(at));

    const merge = this.selectionMergeOf(block);
    const hint = merge ? hintFor(reader.word(1)) : Flag.None;
    const opcode = reader.seek(block.terminator);
    switch (opcode) {
      case Opcode.Branch:
        return this.takeEdge(block, this.blockOf(reader.word(0)), stop);
      case Opcode.BranchConditional:
        return merge ? this.readIf(block, merge, hint, stop) : this.readBareBranch(block, stop);
      case Opcode.Switch:
        return this.readSwitch(block, merge ?? reader.fail('there is no OpSelectionMerge before it'), hint, stop);
      case Opcode.Return:
      case Opcode.ReturnValue:
        builder.add(Op.Return, opcode === Opcode.Return ? [] : [reader.value(0)]);
        return undefined;
      case Opcode.Kill:
      case Opcode.TerminateInvocation:
      case Opcode.Unreachable:
        builder.add(opcode === Opcode.Unreachable ? Op.Unreachable : Op.Kill);
        return undefined;
      default:
        return reader.unsupported(opcodeName(opcode));
    }
  }

  private selectionMergeOf(block: BasicBlock): Next {
    const hasOne = block.merge !== 0 && this.reader.seek(block.merge) === Opcode.SelectionMerge;
    return hasOne ? this.blockOf(this.reader.word(0)) : undefined;
  }

  private readIf(header: BasicBlock, merge: BasicBlock, hint: Flag, stop: Next): Next {
    const { reader } = this;
    const onTrue = this.blockOf(reader.word(1));
    const onFalse = this.blockOf(reader.word(2));
    // With one target, all invocations stay together, which two copies of it would not show.
    const isOneWay = onTrue === onFalse;
    reader.builder.beginIf(isOneWay ? reader.builder.bool(true) : reader.value(0)).flags = hint;
    return this.readConstruct(merge, stop, () => this.readArms(header, onTrue, isOneWay ? undefined : onFalse, merge));
  }

  private readArms(from: BasicBlock, onTrue: Next, onFalse: Next, stop: Next): void {
    if (onTrue) this.walk(this.takeEdge(from, onTrue, stop), stop);
    this.reader.builder.beginElse();
    if (onFalse) this.walk(this.takeEdge(from, onFalse, stop), stop);
  }

  /** A conditional branch without a merge block of its own: one arm, at least, leaves a construct. */
  private readBareBranch(block: BasicBlock, stop: Next): Next {
    const { reader, loop } = this;
    const onTrue = this.blockOf(reader.word(1));
    const onFalse = this.blockOf(reader.word(2));
    if (onTrue === onFalse) return this.takeEdge(block, onTrue, stop);
    const condition = reader.value(0);
    if (loop?.isContinuing && (onTrue === loop.merge || onFalse === loop.merge)) {
      if (onTrue !== loop.header && onFalse !== loop.header)
        reader.fail('only the back edge may leave a continue construct');
      this.readBackEdge(block, loop, onTrue === loop.merge ? condition : reader.builder.add(Op.Not, [condition]));
      return undefined;
    }
    // The arm that goes on is not nested, so that a chain of early exits stays flat.
    const goesOn = this.isExit(onTrue, stop) ? onFalse : this.isExit(onFalse, stop) ? onTrue : undefined;
    reader.builder.beginIf(condition);
    this.readArms(block, onTrue === goesOn ? undefined : onTrue, onFalse === goesOn ? undefined : onFalse, stop);
    reader.builder.end();
    if (!stop && !goesOn) reader.builder.add(Op.Unreachable);
    return goesOn && this.takeEdge(block, goesOn, stop);
  }

  private readBackEdge(block: BasicBlock, { construct, header, merge }: OpenLoop, leaves: Instruction): void {
    const { builder } = this.reader;
    // Code after the loop may read the header's phis, so they change only if the loop goes on.
    if (header.phisEnd !== 0 || merge.phisEnd !== 0) {
      builder.beginIf(leaves);
      assignPhis(this.reader, block, merge);
      builder.beginElse();
      assignPhis(this.reader, block, header);
      builder.end();
      this.reader.seek(block.terminator);
    }
    merge.arrivals++;
    builder.add(Op.BreakIf, [leaves], undefined, construct);
  }

  private readLoop(header: BasicBlock, stop: Next): Next {
    const { reader, loop: outerLoop, switch: outerSwitch } = this;
    const merge = this.blockOf(reader.word(0));
    const continueTarget = this.blockOf(reader.word(1));
    const hint = hintFor(reader.word(2));
    const loop: OpenLoop = {
      construct: reader.builder.beginLoop(),
      header,
      merge,
      continueTarget,
      isContinuing: false,
    };
    loop.construct.flags = hint;
    return this.readConstruct(merge, stop, () => {
      this.loop = loop;
      this.switch = undefined;
      const { arrivals } = continueTarget;
      this.walk(this.readBlock(header, continueTarget), continueTarget);
      if (continueTarget !== header && continueTarget.arrivals > arrivals) {
        loop.isContinuing = true;
        reader.builder.beginContinuing();
        this.walk(continueTarget, header);
      }
      this.loop = outerLoop;
      this.switch = outerSwitch;
    });
  }

  private readSwitch(header: BasicBlock, merge: BasicBlock, hint: Flag, stop: Next): Next {
    const { reader, loop, switch: outerSwitch } = this;
    const selector = reader.value(0);
    const cases = readCases(reader, selector.type, (id) => this.blockOf(id), [
      merge,
      loop?.merge,
      loop?.continueTarget,
    ]);
    // Inside the case, these assignments would also run after a fallthrough.
    for (const { target, isFallenInto } of cases) if (isFallenInto) assignPhis(reader, header, target);
    reader.seek(header.terminator);
    const open: OpenSwitch = { construct: reader.builder.beginSwitch(selector), merge, nextCase: undefined };
    open.construct.flags = hint;
    return this.readConstruct(merge, stop, () => {
      this.switch = open;
      for (const { target, values, isDefault, next, isFallenInto } of cases) {
        reader.builder.beginCase(values, isDefault);
        open.nextCase = next?.target;
        this.walk(isFallenInto ? target : this.takeEdge(header, target, merge), merge);
      }
      this.switch = outerSwitch;
    });
  }

  /** Reads the inside of the construct that has just begun, ends it, and goes on at its merge block. */
  private readConstruct(merge: BasicBlock, stop: Next, readInside: () => void): Next {
    const { arrivals, isPending } = merge;
    merge.isPending = true;
    readInside();
    merge.isPending = isPending;
    this.reader.builder.end();
    if (merge.arrivals > arrivals) return this.arriveAt(merge, stop);
    this.reader.builder.add(Op.Unreachable);
    return undefined;
  }

  private takeEdge(from: BasicBlock, to: BasicBlock, stop: Next): Next {
    assignPhis(this.reader, from, to);
    this.reader.seek(from.terminator);
    return this.arriveAt(to, stop);
  }

  private arriveAt(block: BasicBlock, stop: Next): Next {
    const { loop, switch: open } = this;
    const { builder } = this.reader;
    block.arrivals++;
    if (block === stop) return undefined;
    if (block === open?.merge) builder.exit(Op.Break, open.construct);
    else if (block === open?.nextCase) builder.exit(Op.Fallthrough, open.construct);
    else if (block === loop?.merge) builder.exit(Op.Break, loop.construct);
    else if (block === loop?.continueTarget) builder.exit(Op.Continue, loop.construct);
    else return block;
    return undefined;
  }

  private isExit(block: BasicBlock, stop: Next): boolean {
    const { loop, switch: open } = this;
    if (block === stop) return false;
    return block === open?.merge || block === open?.nextCase || block === loop?.merge || block === loop?.continueTarget;
  }

  private blockOf(id: number): BasicBlock {
    const block = this.reader.outline.blocks[id];
    return block?.owner === this.owner ? block : this.reader.fail(`%${id} is not a block of this function`);
  }
}

/** About the number of statements in a block, counting the cases of a switch that ends it. */
function costOfRepeating({ words }: Reader, { start, terminator }: BasicBlock): number {
  return 1 + ((terminator + (words[terminator] >>> 16) - start) >>> 2);
}

/** `Flatten` and `DontFlatten` of a selection are the same bits as `Unroll` and `DontUnroll` of a loop. */
function hintFor(control: number): Flag {
  if (control & LoopControl.Unroll) return Flag.Unroll;
  return control & LoopControl.DontUnroll ? Flag.DontUnroll : Flag.None;
}
