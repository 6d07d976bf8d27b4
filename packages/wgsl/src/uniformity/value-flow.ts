// The part of a function's uniformity graph that instructions other than constructs and exits make.
//
// The specification makes every expression depend on the control flow around it. Control flow where a value is used
// always depends on that where it was computed, so here only the uses do: stores, conditions, calls and returns.
import { type Call, type Instruction, listOf, Op, rootOf, type ShaderFunction } from '@shader/ir';
import { Role } from '../enums.js';
import type { Analysis } from './analysis.js';
import { contentsSlot, controlSlot, merge, Node, type Reach, valueSlot } from './graph.js';
import { isCheckedIn, keepsUniformity, uniformArgumentOf } from './rules.js';
import type { Requirement, Severity } from './summary.js';
import { Cell, type Variables } from './variables.js';

export class ValueFlow {
  protected readonly nodes: (Node | undefined)[];
  protected readonly cells: (Cell | undefined)[];
  protected readonly variables: Variables;
  protected readonly requirements: Requirement[] = [];
  protected control: Node | undefined = undefined;
  protected depth = 0;

  constructor(
    protected readonly analysis: Analysis,
    protected readonly subject: ShaderFunction,
  ) {
    this.nodes = analysis.nodes;
    this.cells = analysis.cells;
    this.variables = analysis.variables;
  }

  protected compute(instruction: Instruction): Node | undefined {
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
      case Op.IsHelperInvocation:
      case Op.InterpolateAtCentroid:
      case Op.InterpolateAtSample:
      case Op.InterpolateAtOffset:
        return new Node(Role.Origin, instruction, []);
    }
    if (op >= Op.AtomicLoad && op <= Op.AtomicXor) return this.read(instruction);
    const severity = op >= Op.Dpdx ? this.analysis.hooks.severityOf(instruction) : undefined;
    return severity ? this.collective(instruction, severity) : this.operands(instruction, 0);
  }

  private operands({ args }: Instruction, first: number): Node | undefined {
    let node: Node | undefined;
    for (let index = first; index < args.length; index++) node = merge(node, this.nodes[args[index].id]);
    return node;
  }

  /** A value as the current control flow sees it. */
  protected used(value: Instruction): Node | undefined {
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
    const { hooks } = this.analysis;
    if (hooks.readsUniformValue(instruction, root, this.subject)) return this.operands(instruction, 0);
    const severity = hooks.severityOf(instruction);
    return severity ? this.collective(instruction, severity) : new Node(Role.Origin, instruction, []);
  }

  private store(instruction: Instruction, pointer: Instruction, value: Instruction | undefined): void {
    const cell = this.cells[rootOf(pointer).id];
    if (!cell) return;
    const kept = pointer.op === Op.Access ? this.pointee(pointer, cell) : undefined;
    const stored = value && this.nodes[value.id];
    this.variables.assign(cell, new Node(Role.Assignment, instruction, listOf(stored, this.control, kept)));
  }

  private collective(call: Instruction, severity: Severity): Node | undefined {
    const { scope } = this.analysis;
    if (isCheckedIn(scope, call)) {
      this.requirements.push({
        collective: call,
        severity,
        call,
        slot: controlSlot,
        node: this.control,
        inner: undefined,
      });
      const index = uniformArgumentOf(call);
      if (index >= 0) {
        const node = this.nodes[call.args[index].id];
        this.requirements.push({ collective: call, severity, call, slot: valueSlot(index), node, inner: undefined });
      }
    }
    return keepsUniformity(scope, call) ? this.operands(call, 0) : new Node(Role.Origin, call, []);
  }

  protected call(call: Call): Node | undefined {
    const { needs, result, pointees } = this.analysis.summaries[call.data.id];
    const slots = [this.control];
    for (const argument of call.args) {
      const cell = this.cells[rootOf(argument).id];
      slots.push(this.used(argument), cell && merge(this.pointee(argument, cell), this.control));
    }
    for (const inner of needs) {
      const { slot } = inner;
      const { collective, severity } = inner.requirement;
      this.requirements.push({ collective, severity, call, slot, node: slots[slot], inner });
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

function output(role: Role, call: Call, slots: (Node | undefined)[], reach: Reach): Node {
  const node = new Node(role, call, slots);
  node.callee = reach;
  return node;
}
