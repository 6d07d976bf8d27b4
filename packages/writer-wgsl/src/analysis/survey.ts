// What the declarations must know of the code before any of it is written.
import {
  type Barrier,
  type Block,
  constantIndex,
  Flag,
  hasImplicitLevel,
  type Instruction,
  isTextureInstruction,
  isZero,
  LazyMap,
  LazySet,
  Memory,
  Op,
  operations,
  type Plan,
  pointeeOf,
  rootOf,
  type ShaderFunction,
  spaceOf,
  type TextureInstruction,
  textureOf,
  TextureOperand,
  textureOperands,
  Trait,
} from '@shader/ir';
import { partOf, type Type } from '@shader/types';

/** The integers in a variable that atomic operations reach. An array or a vector has its one part at 0. */
export class AtomicParts {
  readonly parts: (AtomicParts | undefined)[] = [];
}

export enum Use {
  Read = 1 << 0,
  Written = 1 << 1,
  /** A variable is loaded or stored whole. */
  Whole = 1 << 2,
  /** A texture is used in a way that WGSL has no 1D form of, or as if it had several levels. */
  Elaborate = 1 << 3,
  /** A function's variable is stored twice, in parts or through a call. */
  Reassigned = 1 << 4,
}

const operandsOf1d = TextureOperand.Sampler | TextureOperand.Coordinates | TextureOperand.Level | TextureOperand.Texel;

export class Survey {
  /** For each variable's id, bits of `Use`. */
  readonly uses: number[];
  readonly atomics = new LazyMap<Instruction, AtomicParts>();
  /** The loads that are written with `workgroupUniformLoad`, and the barriers around them that it makes needless. */
  readonly uniformLoads = new LazySet<Instruction>();
  readonly absorbedBarriers = new LazySet<Instruction>();
  /** The barriers at which no invocation waits, those of them that are not written, and the memory that those order. */
  readonly fences: Barrier[] = [];
  readonly droppedFences = new LazySet<Instruction>();
  fencedMemory = 0;
  hasAtomic = false;
  hasBarrier = false;
  hasDiscard = false;
  /** Whether a derivative stands where WGSL may not find the control flow uniform. */
  hasDoubtfulDerivative = false;
  private barrierCount = 0;
  private mayHaveDiverged = false;
  /** For each function's id, whether it or a callee has a barrier. */
  private readonly barrierUsers: boolean[] = [];
  private functionId = 0;

  constructor(private readonly plan: Plan) {
    this.uses = plan.zeros();
    for (const { id, body } of plan.module.functions) {
      const summary = plan.summaries[id];
      if (!summary) continue;
      this.mayHaveDiverged = summary.isCalled;
      this.barrierUsers[(this.functionId = id)] = summary.callees.some((callee) => this.barrierUsers[callee.id]);
      this.surveyBlock(body, false);
    }
  }

  /** Whether every barrier is a fence that has been dropped. */
  get waitsNowhere(): boolean {
    return this.droppedFences.size === this.barrierCount;
  }

  reachesBarrier({ id }: ShaderFunction): boolean {
    return this.barrierUsers[id];
  }

  /** Whether a function's variable keeps the value that it is declared with. */
  isAssignedOnce({ id, args }: Instruction): boolean {
    const use = this.uses[id];
    if (args.length > 0) return (use & Use.Written) === 0;
    const placement = this.plan.placements[id];
    return (use & Use.Reassigned) === 0 && placement?.isAssignedFirst === true && placement.anchor?.op === Op.Store;
  }

  private surveyBlock(block: Block, isNested: boolean): void {
    for (let index = 0; index < block.length; index++) {
      const instruction = block[index];
      const { op, args } = instruction;
      switch (instruction.op) {
        case Op.Load:
          if (args[0].op === Op.Variable) this.uses[args[0].id] |= Use.Whole;
          break;
        case Op.Store:
          this.noteWrite(args[0], args[0].op === Op.Variable);
          break;
        case Op.Call:
          args.forEach(
            (arg, position) =>
              this.plan.isWritten[instruction.data.parameters[position].id] && this.noteWrite(arg, false),
          );
          this.mayHaveDiverged ||= this.plan.loopFollowsKill;
          break;
        case Op.If:
          this.surveyBlock(instruction.data.then, true);
          this.surveyBlock(instruction.data.otherwise, true);
          break;
        case Op.Loop:
          this.surveyBlock(instruction.data.body, true);
          this.surveyBlock(instruction.data.continuing, true);
          break;
        case Op.Switch:
          for (const { body } of instruction.data) this.surveyBlock(body, true);
          break;
        case Op.Demote:
          this.hasDiscard = true;
          break;
        case Op.Kill:
          this.hasDiscard = true;
          this.mayHaveDiverged ||= this.plan.loopFollowsKill;
          break;
        case Op.Return:
        case Op.Unreachable:
          this.mayHaveDiverged = true;
          break;
        case Op.Barrier:
          this.hasBarrier = this.barrierUsers[this.functionId] = true;
          this.barrierCount++;
          if (instruction.data.execution === 'invocation') this.fences.push(instruction);
          this.findUniformLoads(block, index);
          break;
        default:
          if (op < Op.Dpdx) break;
          if (isTextureInstruction(instruction)) this.noteTextureUse(instruction);
          else if (op >= Op.AtomicLoad && op <= Op.AtomicXor) this.noteAtomic(args[0]);
          if (
            (isNested || this.mayHaveDiverged) &&
            (operations[op].traits & Trait.Derivative || hasImplicitLevel(instruction))
          )
            this.hasDoubtfulDerivative = true;
      }
    }
  }

  private noteWrite(pointer: Instruction, isWhole: boolean): void {
    const { id } = rootOf(pointer);
    this.uses[id] |=
      Use.Written | (isWhole ? Use.Whole : 0) | (!isWhole || this.uses[id] & Use.Written ? Use.Reassigned : 0);
  }

  private noteTextureUse(instruction: TextureInstruction): void {
    const { op, args, data } = instruction;
    const root = rootOf(args[0]);
    let use = op === Op.TextureLoad ? Use.Read : op === Op.TextureStore ? Use.Written : 0;
    if (textureOf(instruction).shape.dimension === '1d' && !(root.flags & Flag.Defined)) {
      const { level } = textureOperands(instruction);
      if (data & ~operandsOf1d || op === Op.TextureLevels || (level && !isZero(level))) use |= Use.Elaborate;
    }
    this.uses[root.id] |= use;
  }

  private noteAtomic(pointer: Instruction): void {
    const root = rootOf(pointer);
    this.hasAtomic = true;
    this.uses[root.id] |= Use.Written;
    if (pointeeOf(pointer).kind === 'atomic' || spaceOf(pointer) === 'texel') return;
    let reached = this.atomics.get(root);
    if (!reached) this.atomics.set(root, (reached = new AtomicParts()));
    let type = pointeeOf(root);
    for (const index of pointer === root ? [] : pointer.args.slice(1)) {
      const part: number = type.kind === 'struct' ? (constantIndex(index) as number) : 0;
      reached = reached.parts[part] ??= new AtomicParts();
      type = partOf(type, part) as Type;
    }
  }

  /**
   * Between two barriers, with nothing else that others could see, each load of workgroup memory can be a
   * `workgroupUniformLoad`. That has both barriers in it, and WGSL knows its result to be uniform.
   */
  private findUniformLoads(block: Block, first: number): void {
    if (!isWorkgroupBarrier(block[first])) return;
    const loads: Instruction[] = [];
    let last = first + 1;
    for (; last < block.length && block[last].op !== Op.Barrier; last++) {
      const instruction = block[last];
      const { op, args, flags, id } = instruction;
      if ((op === Op.Load || op === Op.AtomicLoad) && spaceOf(args[0]) === 'workgroup') {
        // Only the source's own `workgroupUniformLoad` shows that a run-time index is the same for all invocations.
        if (args[0].op !== Op.Variable && !(flags & Flag.Defined)) return;
        if (this.plan.uses[id] > 0) loads.push(instruction);
      } else if (op === Op.Store ? spaceOf(args[0]) !== 'function' : op === Op.Call || this.plan.hasEffect(instruction))
        return;
    }
    if (loads.length === 0 || last === block.length || !isWorkgroupBarrier(block[last])) return;
    for (const load of loads) this.uniformLoads.add(load);
    this.absorbedBarriers.add(block[first]);
    this.absorbedBarriers.add(block[last]);
  }
}

function isWorkgroupBarrier({ op, data }: Instruction): boolean {
  return op === Op.Barrier && data.memory === Memory.Workgroup && data.execution === 'workgroup';
}
