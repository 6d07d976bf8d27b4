// Builds a function's uniformity graph in one walk over the code that can run.
//
// The specification makes every expression depend on the control flow around it. Control flow where a value is used
// always depends on that where it was computed, so here only the uses do: stores, conditions, calls and returns.
import {
  type Block,
  type Call,
  forEachInstruction,
  type If,
  type Instruction,
  type Loop,
  type Module,
  Op,
  rootOf,
  type ShaderFunction,
  type Stage,
  type Switch,
} from '@shader/ir';
import { wgslLimits } from '../limits.js';
import { Behavior } from '../resolve/body.js';
import type { Source } from '../source.js';
import type { CollectiveCall, Facts } from './facts.js';
import { contentsSlot, controlSlot, merge, Node, type Reach, Role, valueSlot } from './graph.js';
import type { FunctionGraph, Requirement, Summary } from './summary.js';
import {
  holdsUniformValues,
  isCheckedIn,
  keepsUniformity,
  uniformArgumentOf,
  type UniformityScope,
} from './uniformity-rules.js';
import { Cell, type Join, Variables } from './variables.js';

/** What the functions of a module share in one run of the analysis. */
export class Analysis {
  /** By function. */
  readonly summaries: Summary[] = [];
  readonly variables = new Variables();
  /** By value. */
  readonly nodes: (Node | undefined)[];
  readonly cells: (Cell | undefined)[];

  constructor(
    module: Module,
    readonly facts: Facts,
    readonly source: Source,
    readonly scope: UniformityScope,
  ) {
    this.nodes = new Array<Node | undefined>(module.valueCount);
    this.cells = new Array<Cell | undefined>(module.valueCount);
  }
}

export class GraphBuilder {
  private readonly nodes: (Node | undefined)[];
  private readonly cells: (Cell | undefined)[];
  private readonly variables: Variables;
  private readonly requirements: Requirement[] = [];
  private control: Node | undefined = given(controlSlot);
  private result: Node | undefined = undefined;
  private depth = 0;
  private readonly returnJoin: Join;
  private breakJoin: Join;
  private continueJoin: Join;

  constructor(
    private readonly analysis: Analysis,
    private readonly subject: ShaderFunction,
    private readonly stage: Stage | undefined,
  ) {
    this.nodes = analysis.nodes;
    this.cells = analysis.cells;
    this.variables = analysis.variables;
    this.returnJoin = this.breakJoin = this.continueJoin = this.variables.open(0);
  }

  build(): FunctionGraph {
    const { parameters, body } = this.subject;
    parameters.forEach(({ id, type }, index) => {
      this.nodes[id] = given(valueSlot(index));
      if (type.kind === 'pointer' && type.space === 'function')
        this.cells[id] = new Cell(given(contentsSlot(index)), 0);
    });
    this.path(body, this.returnJoin);
    this.variables.close(this.returnJoin);
    const pointees = parameters.map(({ id }) => this.cells[id]?.contents);
    return { requirements: this.requirements, result: this.result, pointees };
  }

  // Control flow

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
    if (this.variables.clock <= wgslLimits.uniformitySteps) return;
    const { name, position } = this.subject;
    const span = { start: position, end: position + name.length };
    this.analysis.source.exceed(span, `'${name}' has too many deeply nested assignments for the uniformity analysis`);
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
        this.variables.arrive(this.breakJoin);
        return Behavior.Break;
      case Op.Continue:
        this.variables.arrive(this.continueJoin);
        return Behavior.Continue;
      case Op.Return:
        if (instruction.args.length > 0) this.result = merge(this.result, this.used(instruction.args[0]));
        this.variables.arrive(this.returnJoin);
        return Behavior.Return;
      default:
        this.nodes[instruction.id] = this.compute(instruction);
        return Behavior.Next;
    }
  }

  /** Makes control flow depend on an instruction's condition. */
  private branch(instruction: Instruction): void {
    const condition = this.nodes[instruction.args[0].id];
    if (condition) this.control = new Node(Role.Branch, instruction, [condition, this.control]);
  }

  private if(instruction: If): Behavior {
    const { then, otherwise } = instruction.data;
    if (instruction.args[0].op === Op.Constant && this.analysis.facts.exitWrappers.has(instruction)) {
      return this.block(then);
    }
    const before = this.control;
    const behavior = this.alternatives(instruction, [then, otherwise], this.variables.open(this.depth));
    return this.reconverge(behavior, before);
  }

  private switch(instruction: Switch): Behavior {
    const { control, breakJoin } = this;
    const bodies = instruction.data.map(({ body }) => body);
    this.breakJoin = this.variables.open(this.depth);
    const behavior = this.alternatives(instruction, bodies, this.breakJoin);
    this.breakJoin = breakJoin;
    return this.reconverge(
      behavior & Behavior.Break ? (behavior & ~Behavior.Break) | Behavior.Next : behavior,
      control,
    );
  }

  private alternatives(instruction: If | Switch, blocks: readonly Block[], join: Join): Behavior {
    this.branch(instruction);
    const start = this.control;
    let end: Node | undefined;
    let behavior = Behavior.None;
    for (const block of blocks) {
      this.control = start;
      this.variables.rewind(join);
      behavior |= this.path(block, join);
      end = merge(end, this.control);
    }
    this.control = end;
    this.variables.close(join);
    return behavior;
  }

  private loop({ data: { body, continuing } }: Loop): Behavior {
    const { variables, control, breakJoin, continueJoin } = this;
    const carried = new Map<Cell, Node>();
    this.carryAssigned(body, carried);
    this.carryAssigned(continuing, carried);
    const iteration = (this.control = new Node(Role.Merge, undefined, [control]));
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
    return this.reconverge((behavior & Behavior.Return) | (behavior & Behavior.Break ? Behavior.Next : 0), control);
  }

  /** Gives each outer variable that a loop's block may change a node for its contents at the start of an iteration. */
  private carryAssigned(block: Block, carried: Map<Cell, Node>): void {
    forEachInstruction(block, ({ op, args }) => {
      if (op !== Op.Store && op !== Op.Call) return;
      for (const argument of args) {
        const cell = this.cells[rootOf(argument).id];
        if (!cell || carried.has(cell)) continue;
        const node = new Node(Role.Merge, undefined, [cell.contents]);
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

  // Values

  private compute(instruction: Instruction): Node | undefined {
    const { op, args } = instruction;
    switch (op) {
      case Op.Variable:
        this.cells[instruction.id] = new Cell(undefined, this.depth);
        this.store(instruction, instruction, args[0]);
        return undefined;
      case Op.Store:
        this.store(instruction, args[0], args[1]);
        return undefined;
      case Op.Load:
      case Op.TextureLoad:
        return this.read(instruction);
      case Op.Call:
        return this.call(instruction);
    }
    if (op >= Op.AtomicLoad && op <= Op.AtomicXor) return this.read(instruction);
    const collective = op >= Op.Dpdx ? this.analysis.facts.collectiveCalls.get(instruction) : undefined;
    return collective ? this.collective(instruction, collective) : this.operands(instruction, 0);
  }

  private operands({ args }: Instruction, first: number): Node | undefined {
    let node: Node | undefined;
    for (let index = first; index < args.length; index++) node = merge(node, this.nodes[args[index].id]);
    return node;
  }

  /** A value as the current control flow sees it. */
  private used(value: Instruction): Node | undefined {
    return merge(this.nodes[value.id], this.control);
  }

  /** What a pointer into a cell points to. */
  private pointee(pointer: Instruction, cell: Cell): Node | undefined {
    return pointer.op === Op.Access ? merge(cell.contents, this.operands(pointer, 1)) : cell.contents;
  }

  private read(instruction: Instruction): Node | undefined {
    const pointer = instruction.args[0];
    const root = rootOf(pointer);
    const cell = this.cells[root.id];
    if (cell) return this.pointee(pointer, cell);
    const { scope, facts } = this.analysis;
    const isUniform = holdsUniformValues(root, scope, this.stage) && !facts.workgroupIndexLoads.has(instruction);
    if (isUniform) return this.operands(instruction, 0);
    const collective = facts.collectiveCalls.get(instruction);
    return collective ? this.collective(instruction, collective) : new Node(Role.Origin, instruction, []);
  }

  private store(instruction: Instruction, pointer: Instruction, value: Instruction | undefined): void {
    const cell = this.cells[rootOf(pointer).id];
    if (!cell) return;
    const kept = pointer.op === Op.Access ? this.pointee(pointer, cell) : undefined;
    const stored = value && this.nodes[value.id];
    this.variables.assign(cell, new Node(Role.Assignment, instruction, [stored, this.control, kept]));
  }

  private collective(call: Instruction, collective: CollectiveCall): Node | undefined {
    const { scope } = this.analysis;
    if (isCheckedIn(scope, call)) {
      this.requirements.push({ collective, call, slot: controlSlot, node: this.control, inner: undefined });
      const index = uniformArgumentOf(call);
      if (index >= 0) {
        const node = this.nodes[call.args[index].id];
        this.requirements.push({ collective, call, slot: valueSlot(index), node, inner: undefined });
      }
    }
    return keepsUniformity(scope, call) ? this.operands(call, 0) : new Node(Role.Origin, call, []);
  }

  private call(call: Call): Node | undefined {
    const { needs, result, pointees } = this.analysis.summaries[call.data.id];
    const slots = [this.control];
    for (const argument of call.args) {
      const cell = this.cells[rootOf(argument).id];
      slots.push(this.used(argument), cell && merge(this.pointee(argument, cell), this.control));
    }
    for (const inner of needs) {
      const { slot, requirement } = inner;
      this.requirements.push({ collective: requirement.collective, call, slot, node: slots[slot], inner });
    }
    for (let index = 0; index < pointees.length; index++) {
      const reach = pointees[index];
      if (!reach) continue;
      const pointer = call.args[index];
      const node = output(Role.Passed, call, slots, reach);
      node.variable = rootOf(pointer);
      const kept = pointer.op === Op.Access ? slots[contentsSlot(index)] : undefined;
      this.variables.assign(this.cells[node.variable.id] as Cell, merge(node, kept));
    }
    return output(Role.Result, call, slots, result);
  }
}

function given(slot: number): Node {
  const node = new Node(Role.Given, undefined, []);
  node.slot = slot;
  return node;
}

function output(role: Role, call: Call, slots: (Node | undefined)[], reach: Reach): Node {
  const node = new Node(role, call, slots);
  node.callee = reach;
  return node;
}
