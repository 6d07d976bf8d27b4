// SPIR-V lets a value be used wherever its definition dominates; the IR only inside the block that defines it. Values
// that outlive their block, and phis, go through variables.
import { type Builder, type Instruction, Op, type Variable } from '@shader/ir';
import type { FunctionOutline } from '../scan/outline.js';

export class Locals {
  /** Whether the block being read has been read before, on another path. */
  isRepeating = false;
  private phis = new Map<number, Variable>();
  private spills = new Map<Instruction, Variable>();
  /** For a value of a repeated block, the same value in the previous copy. */
  private earlierCopies = new Map<Instruction, Instruction>();
  private owner: FunctionOutline | undefined = undefined;

  constructor(private readonly builder: Builder) {}

  beginFunction(owner: FunctionOutline): void {
    if (this.phis.size > 0) this.phis = new Map();
    if (this.spills.size > 0) this.spills = new Map();
    this.owner = owner;
  }

  phiVariable(id: number): Variable | undefined {
    return this.phis.get(id);
  }

  addPhi(id: number, variable: Variable): void {
    this.phis.set(id, variable);
  }

  /** Notes that an id gets a second value. Gives false if the module is wrong to give it one. */
  redefine(earlier: Instruction, later: Instruction): boolean {
    if (earlier !== later && !this.earlierCopies.has(later) && earlier.id < later.id) {
      this.earlierCopies.set(later, earlier);
      if (later.op === Op.Access && earlier.op === Op.Access) {
        later.args.forEach((arg, index) => this.redefine(earlier.args[index] ?? arg, arg));
      }
    }
    return this.isRepeating;
  }

  /** Brings a value whose block has ended into the current one. A pointer is rebuilt from its indices. */
  revive(value: Instruction): Instruction {
    const { builder } = this;
    if (builder.isVisible(value)) return value;
    if (!this.owner || value.position < this.owner.start || value.position > this.owner.end)
      builder.fail('an operand belongs to another function');
    if (value.op === Op.Access || value.op === Op.TexelPointer) {
      const rebuilt = builder.add(
        value.op,
        value.args.map((arg) => this.revive(arg)),
        undefined,
        value.data,
      );
      rebuilt.flags = value.flags;
      return rebuilt;
    }
    return builder.load(this.spills.get(value) ?? this.spill(value));
  }

  private spill(value: Instruction): Variable {
    const variable = this.builder.hoistedLocal(value.type);
    variable.flags = 0;
    this.spills.set(value, variable);
    for (let copy: Instruction | undefined = value; copy; copy = this.earlierCopies.get(copy)) {
      this.builder.storeAfter(copy, variable);
    }
    return variable;
  }
}
