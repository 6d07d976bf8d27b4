// Builds a function's uniformity graph in one walk over the code that can run.
//
// What WGSL cannot say is analysed as it is written in WGSL: a fallthrough as a copy of the next case, a break from a
// loop across a switch as a flag that is tested after the switch, and `Unreachable` as nothing.
import {
  type Block,
  type Call,
  forEachInstruction,
  type If,
  type Instruction,
  listOf,
  type Loop,
  Op,
  rootOf,
  type ShaderFunction,
  type Switch,
} from '@shader/ir';
import { Behavior, Role } from '../enums.js';
import type { Analysis } from './analysis.js';
import { contentsSlot, controlSlot, merge, Node, valueSlot } from './graph.js';
import type { FunctionGraph } from './summary.js';
import { ValueFlow } from './value-flow.js';
import { Cell, type Join } from './variables.js';

/** A switch whose end has not been reached, and that no open loop is inside. */
class OpenSwitch {
  /** Where the current case falls through to, and the control flow there. */
  nextCase: Join | undefined = undefined;
  fallingControl: Node | undefined = undefined;
  /** The flag that says to leave the loop around the switch, if anything sets it. */
  loopExit: Node | undefined = undefined;
}

export class GraphBuilder extends ValueFlow {
  private result: Node | undefined = undefined;
  private kills = false;
  private readonly returnJoin: Join;
  private breakJoin: Join;
  private continueJoin: Join;
  private openSwitch: OpenSwitch | undefined = undefined;

  constructor(analysis: Analysis, subject: ShaderFunction) {
    super(analysis, subject);
    this.returnJoin = this.breakJoin = this.continueJoin = this.variables.open(0);
  }

  build(): FunctionGraph {
    const { parameters, body } = this.subject;
    this.control = given(controlSlot);
    parameters.forEach(({ id, type }, index) => {
      this.nodes[id] = given(valueSlot(index));
      if (type.kind === 'pointer' && type.space === 'function')
        this.cells[id] = new Cell(given(contentsSlot(index)), 0);
    });
    this.path(body, this.returnJoin);
    this.variables.close(this.returnJoin);
    const pointees = parameters.map(({ id }) => this.cells[id]?.contents);
    return { requirements: this.requirements, result: this.result, pointees, kills: this.kills };
  }

  private block(block: Block): Behavior {
    let behavior = Behavior.Next;
    this.depth++;
    for (let index = 0; index < block.length && behavior & Behavior.Next; index++) {
      behavior = (behavior & ~Behavior.Next) | this.instruction(block[index]);
    }
    this.depth--;
    this.checkEffort();
    return behavior;
  }

  /** The graph grows with the variables that are assigned times the blocks around them, which could exhaust memory. */
  private checkEffort(): void {
    const { hooks } = this.analysis;
    if (this.variables.clock > hooks.maxSteps)
      hooks.exceed(
        this.subject,
        `'${this.subject.name}' has too many deeply nested assignments for the uniformity analysis`,
      );
  }

  /** A block whose end leads to a join. */
  private path(block: Block, join: Join): Behavior {
    const behavior = this.block(block);
    if (behavior & Behavior.Next) this.variables.arrive(join);
    return behavior;
  }

  private instruction(instruction: Instruction): Behavior {
    switch (instruction.op) {
      case Op.If:
        return this.if(instruction);
      case Op.Switch:
        return this.switch(instruction);
      case Op.Loop:
        return this.loop(instruction);
      case Op.BreakIf:
        this.branch(instruction);
        this.variables.arrive(this.breakJoin);
        return Behavior.Break | Behavior.Next;
      case Op.Break:
        return this.break(instruction.data.op === Op.Loop);
      case Op.Fallthrough:
        return this.fallThrough(this.openSwitch as OpenSwitch);
      case Op.Continue:
        this.variables.arrive(this.continueJoin);
        return Behavior.Continue;
      case Op.Return:
        if (instruction.args.length > 0) this.result = merge(this.result, this.used(instruction.args[0]));
        this.variables.arrive(this.returnJoin);
        return Behavior.Return;
      case Op.Kill:
        return this.kill();
      case Op.Call:
        this.nodes[instruction.id] = this.call(instruction);
        return this.analysis.summaries[instruction.data.id].kills ? this.afterKillingCall(instruction) : Behavior.Next;
      default:
        this.nodes[instruction.id] = this.compute(instruction);
        return Behavior.Next;
    }
  }

  private break(leavesLoop: boolean): Behavior {
    const { openSwitch } = this;
    if (leavesLoop && openSwitch)
      openSwitch.loopExit = new Node(Role.Merge, undefined, listOf(openSwitch.loopExit, this.control));
    this.variables.arrive(this.breakJoin);
    return Behavior.Break;
  }

  private fallThrough(open: OpenSwitch): Behavior {
    open.fallingControl = merge(open.fallingControl, this.control);
    this.variables.arrive(open.nextCase as Join);
    return Behavior.Break;
  }

  /** A `discard` that a `return` may or may not follow. */
  private kill(): Behavior {
    this.kills = true;
    this.result = merge(this.result, this.control);
    this.variables.arrive(this.returnJoin);
    return Behavior.Return | Behavior.Next;
  }

  /** The caller may return too, on a flag of the invocation's own. */
  private afterKillingCall(call: Call): Behavior {
    this.control = new Node(Role.Origin, call, []);
    return this.kill();
  }

  /** Makes control flow depend on an instruction's condition. */
  private branch(instruction: Instruction): void {
    const condition = this.nodes[instruction.args[0].id];
    if (condition) this.control = new Node(Role.Branch, instruction, listOf(condition, this.control));
  }

  private if(instruction: If): Behavior {
    const { then, otherwise } = instruction.data;
    if (instruction.args[0].op === Op.Constant && this.analysis.hooks.isExitWrapper(instruction)) {
      return this.block(then);
    }
    const before = this.control;
    const behavior = this.alternatives(instruction, [then, otherwise], this.variables.open(this.depth), undefined);
    return this.reconverge(behavior, before);
  }

  private switch(instruction: Switch): Behavior {
    const { control, breakJoin, openSwitch } = this;
    const bodies = instruction.data.map(({ body }) => body);
    const open = (this.openSwitch = new OpenSwitch());
    this.breakJoin = this.variables.open(this.depth);
    let behavior = this.alternatives(instruction, bodies, this.breakJoin, open);
    this.breakJoin = breakJoin;
    this.openSwitch = openSwitch;
    if (behavior & Behavior.Break) behavior = (behavior & ~Behavior.Break) | Behavior.Next;
    this.reconverge(behavior, control);
    if (!open.loopExit) return behavior;
    this.control = merge(this.control, open.loopExit);
    return behavior | this.break(true);
  }

  private alternatives(
    instruction: If | Switch,
    blocks: readonly Block[],
    join: Join,
    open: OpenSwitch | undefined,
  ): Behavior {
    this.branch(instruction);
    const start = this.control;
    let end: Node | undefined;
    let behavior = Behavior.None;
    for (const block of blocks) {
      this.control = start;
      this.variables.rewind(join);
      if (open) this.enterCase(open);
      behavior |= this.path(block, join);
      end = merge(end, this.control);
    }
    this.control = end;
    this.variables.close(join);
    return behavior;
  }

  /** A case is reached from the selector, and from where the one before it falls through. */
  private enterCase(open: OpenSwitch): void {
    const entry = open.nextCase;
    open.nextCase = this.variables.open(this.depth);
    if (!entry?.isReached) return;
    this.variables.arrive(entry);
    this.variables.close(entry);
    this.control = merge(this.control, open.fallingControl);
    open.fallingControl = undefined;
  }

  private loop({ data: { body, continuing } }: Loop): Behavior {
    const { variables, control, breakJoin, continueJoin, openSwitch } = this;
    this.openSwitch = undefined;
    const carried = new Map<Cell, Node>();
    this.carryAssigned(body, carried);
    this.carryAssigned(continuing, carried);
    const iteration = (this.control = new Node(Role.Merge, undefined, listOf(control)));
    this.checkEffort();
    this.breakJoin = variables.open(this.depth);
    // The continuing block sees the body's variables.
    this.continueJoin = variables.open(this.depth + 1);
    let behavior = this.path(body, this.continueJoin);
    if (this.continueJoin.isReached) {
      variables.close(this.continueJoin);
      behavior |= this.block(continuing);
      iteration.inputs.push(this.control);
      for (const [cell, node] of carried) node.inputs.push(cell.contents);
    }
    variables.close(this.breakJoin);
    this.breakJoin = breakJoin;
    this.continueJoin = continueJoin;
    this.openSwitch = openSwitch;
    return this.reconverge((behavior & Behavior.Return) | (behavior & Behavior.Break ? Behavior.Next : 0), control);
  }

  /** Gives each outer variable that a loop's block may change a node for its contents at the start of an iteration. */
  private carryAssigned(block: Block, carried: Map<Cell, Node>): void {
    forEachInstruction(block, ({ op, args }) => {
      if (op !== Op.Store && op !== Op.Call) return;
      for (const argument of args) {
        const cell = this.cells[rootOf(argument).id];
        if (!cell || carried.has(cell)) continue;
        const node = new Node(Role.Merge, undefined, listOf(cell.contents));
        carried.set(cell, node);
        this.variables.assign(cell, node);
      }
    });
  }

  /** Invocations come together again after a construct only if none can leave it in another way. */
  private reconverge(behavior: Behavior, before: Node | undefined): Behavior {
    if (behavior === Behavior.Next) this.control = before;
    return behavior;
  }
}

function given(slot: number): Node {
  const node = new Node(Role.Given, undefined, []);
  node.slot = slot;
  return node;
}
