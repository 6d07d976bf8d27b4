// SPIR-V lets a value be used wherever its definition dominates; the IR only inside the block that defines it. Values
// that outlive their block, and phis, go through variables.
import { type Builder, Flag, type Instruction, LazyMap, Op, type Variable } from '@shader/ir';
import type { FunctionOutline } from '../scan/outline.js';

export class Locals {
  /** Whether the block being read has been read before, on another path. */
  isRepeating = false;
  private readonly phis = new LazyMap<number, Variable>();
  private readonly spills = new LazyMap<Instruction, Variable>();
  /** For a value of a repeated block, the same value in the previous copy. */
  private readonly earlierCopies = new LazyMap<Instruction, Instruction>();
  private owner: FunctionOutline | undefined = undefined;

  constructor(private readonly builder: Builder) {}

  beginFunction(owner: FunctionOutline): void {
    this.phis.clear();
    this.spills.clear();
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
      if (isDerivedPointer(later) && earlier.op === later.op) {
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
    if (isDerivedPointer(value)) {
      const rebuilt = builder.add(
        value.op,
        value.args.map((arg) => this.revive(arg)),
        undefined,
        value.data,
      );
      rebuilt.flags = value.flags;
      return rebuilt;
    }
    return this.load(this.spills.get(value) ?? this.spill(value));
  }

  /** Loads a phi or a spilled value. It keeps its own precision, whatever the instruction that uses it asks for. */
  load(variable: Variable): Instruction {
    const loaded = this.builder.load(variable);
    loaded.flags = variable.flags;
    return loaded;
  }

  private spill(value: Instruction): Variable {
    const { builder, spills } = this;
    // All copies of a value share one variable, so that each is stored once.
    const unstored = [];
    let copy: Instruction | undefined = value;
    for (; copy && !spills.has(copy); copy = this.earlierCopies.get(copy)) unstored.push(copy);
    const { flags } = builder;
    builder.flags = Flag.None;
    const variable = (copy && spills.get(copy)) ?? builder.hoistedLocal(value.type);
    for (const each of unstored) {
      spills.set(each, variable);
      builder.storeAfter(each, variable);
    }
    builder.flags = flags;
    return variable;
  }
}

function isDerivedPointer({ op }: Instruction): boolean {
  return op === Op.Access || op === Op.TexelPointer;
}
