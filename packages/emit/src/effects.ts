// What an instruction reads and writes, as bits. An expression may wait to be inlined only until something writes a
// bit that it reads.
import {
  Flag,
  hasImplicitLevel,
  type Instruction,
  isTextureInstruction,
  Op,
  operations,
  type Plan,
  rootOf,
  spaceOf,
  textureOf,
  Trait,
} from '@shader/ir';

/** Variables take the lower bits in turn. Two that share one only cost a temporary now and then. */
const variableBits = 26;
/** Buffers, storage textures and workgroup memory. */
const memory = 1 << 26;
/** Any private or output variable: read by the function itself, which a call may upset, and read by a call. */
const globalsReadHere = 1 << 27;
const globalsReadByCall = 1 << 28;
/** The set of invocations that are running. */
export const convergence = 1 << 29;
export const everything = (1 << 30) - 1;

export class Effects {
  private readonly bits: (number | undefined)[];
  private variableCount = 0;

  constructor(private readonly plan: Plan) {
    this.bits = new Array(plan.module.valueCount);
  }

  readsOf(instruction: Instruction): number {
    if (instruction.op === Op.Load) return this.touching(instruction.args[0], globalsReadHere);
    if (instruction.op === Op.Call) {
      let reads = memory | globalsReadByCall;
      if (this.plan.summaryOf(instruction.data).traits & Trait.Convergent) reads |= convergence;
      for (const arg of instruction.args) if (arg.type.kind === 'pointer') reads |= this.touching(arg, globalsReadHere);
      return reads;
    }
    if (operations[instruction.op].traits & Trait.Convergent || hasImplicitLevel(instruction)) return convergence;
    return isTextureInstruction(instruction) && instruction.op === Op.TextureLoad && textureOf(instruction).shape.format
      ? memory
      : 0;
  }

  /** For an instruction that has an effect. */
  writesOf(instruction: Instruction): number {
    if (instruction.op === Op.Store) return this.touching(instruction.args[0], globalsReadByCall);
    if (instruction.op !== Op.Call) return memory | convergence;
    const { args, data: callee } = instruction;
    let writes =
      this.plan.summaryOf(callee).traits & Trait.Writes
        ? memory | convergence | globalsReadHere | globalsReadByCall
        : 0;
    args.forEach((arg, index) => {
      if (this.plan.isWritten[callee.parameters[index].id]) writes |= this.touching(arg, globalsReadByCall);
    });
    return writes;
  }

  private touching(pointer: Instruction, forGlobals: number): number {
    const root = rootOf(pointer);
    switch (spaceOf(root)) {
      case 'function':
        return this.bitOf(root);
      case 'private':
      case 'output':
        return this.bitOf(root) | forGlobals;
      case 'storage':
      case 'workgroup':
        return memory;
      case 'input':
        return root.flags & Flag.Volatile ? convergence : 0;
      default:
        return 0;
    }
  }

  private bitOf({ id }: Instruction): number {
    return (this.bits[id] ??= 1 << (this.variableCount++ % variableBits));
  }
}
