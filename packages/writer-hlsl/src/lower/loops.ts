// What FXC and DXC need of a loop beside its meaning.
import { alwaysExits, binary, literal, Statement, unary } from '@shader/emit';
import {
  type Block,
  blocksOf,
  Flag,
  hasImplicitLevel,
  type Instruction,
  type Loop,
  Op,
  operations,
  type Plan,
  pointeeOf,
  rootOf,
  type ShaderFunction,
  someInstruction,
  spaceOf,
  Trait,
} from '@shader/ir';
import { isAggregate, u32 } from '@shader/types';
import { isOwnMemory } from '../analysis/flow.js';
import type { Writer } from '../writer.js';

export function finishLoop(writer: Writer, loop: Loop, statement: Statement): void {
  const { plan, emitter } = writer;
  // Both compilers refuse a loop that they can fold into an endless one. After 2^32 passes the device is long lost.
  const looksEndless = repeats(plan, loop, statement) && !new ExitSearch(plan, loop).findsVaryingExit();
  if (looksEndless || (writer.isFxc && storesAtFirstExit(plan, loop))) {
    const hasWrapped = binary(unary('++', emitter.temporary(u32, literal('0u'))), '==', literal('0u'));
    statement.body = [Statement.if(hasWrapped, [new Statement('exit', 'break')]), ...statement.body];
  }
  // FXC insists on unrolling a loop that takes derivatives, and fails if the loop is long or has no fixed length.
  if (loop.flags & Flag.DontUnroll || (writer.isFxc && takesDerivative(writer, loop)))
    statement.text = `[loop] ${statement.text}`;
}

function repeats(plan: Plan, loop: Loop, { body }: Statement): boolean {
  const last = loop.data.continuing.at(-1);
  if (last?.op === Op.BreakIf && last.args[0].op === Op.Constant && last.args[0].data) return false;
  return plan.continuedLoops.has(loop) || !alwaysExits(body);
}

/** FXC loses such a store if the loop has other exits. The test of a counter is an earlier exit, with no store. */
function storesAtFirstExit(plan: Plan, loop: Loop): boolean {
  const exits = (each: Instruction): boolean => leaves(each, loop);
  const first = loop.data.body.find((each) => contains(each, exits));
  return first !== undefined && contains(first, (each) => writesIndexedMemory(plan, each));
}

/** Where paths meet, FXC merges what they stored in arrays and workgroup memory with less care than its registers. */
export function writesIndexedMemory(plan: Plan, instruction: Instruction): boolean {
  const { op, args } = instruction;
  if (!plan.hasEffect(instruction)) return false;
  const reached = op === Op.Call ? [...args, ...plan.globalsOf(instruction.data)] : args.slice(0, 1);
  return reached.some((pointer) => {
    if (!isOwnMemory(pointer)) return pointer.type.kind === 'pointer' && spaceOf(pointer) === 'workgroup';
    return isAggregate(pointeeOf(rootOf(pointer)));
  });
}

function leaves(instruction: Instruction, loop: Loop): boolean {
  if (instruction.op === Op.Break || instruction.op === Op.BreakIf) return instruction.data === loop;
  return instruction.op === Op.Return || instruction.op === Op.Kill;
}

/** Whether a test holds for anything inside a construct. A loop's counter is found soonest from the end. */
export function contains(construct: Instruction, test: (instruction: Instruction) => boolean): boolean {
  const blocks = blocksOf(construct);
  for (let index = blocks.length - 1; index >= 0; index--) if (someInstruction(blocks[index], test)) return true;
  return false;
}

function takesDerivative({ plan, function: owner }: Writer, construct: Instruction): boolean {
  if (!(plan.summaryOf(owner as ShaderFunction).traits & Trait.Derivative)) return false;
  return contains(construct, (each) => hasImplicitLevel(each) || (traitsOf(plan, each) & Trait.Derivative) !== 0);
}

function traitsOf(plan: Plan, instruction: Instruction): number {
  return instruction.op === Op.Call ? plan.summaryOf(instruction.data).traits : operations[instruction.op].traits;
}

/** Each variable costs a walk of the loop. Past so many, the rest count as unchanged, which at worst adds a counter. */
const maxSearches = 64;

/** Looks for a way out of a loop that depends on something which changes from pass to pass. */
class ExitSearch {
  private readonly varying = new Set<Instruction>();
  private readonly changing = new Map<Instruction, boolean>();

  constructor(
    private readonly plan: Plan,
    private readonly loop: Loop,
  ) {}

  findsVaryingExit(): boolean {
    return this.search(this.loop.data.body, false) || this.search(this.loop.data.continuing, false);
  }

  private search(block: Block, isChosen: boolean): boolean {
    for (const instruction of block) {
      const varies = this.varies(instruction);
      if (varies) this.varying.add(instruction);
      const isDecided = isChosen || (varies && instruction.op !== Op.Return);
      if (isDecided && leaves(instruction, this.loop)) return true;
      for (const inner of blocksOf(instruction)) if (this.search(inner, isDecided)) return true;
    }
    return false;
  }

  private varies(instruction: Instruction): boolean {
    const { op, args } = instruction;
    if (op === Op.Call || (operations[op].traits & Trait.Writes && instruction.type.kind !== 'void')) return true;
    return args.some((arg) => this.varying.has(arg)) || (op === Op.Load && this.changes(rootOf(args[0])));
  }

  private changes(root: Instruction): boolean {
    const writes = (each: Instruction): boolean => {
      if (!this.plan.hasEffect(each)) return false;
      if (each.op === Op.Barrier) return spaceOf(root) === 'workgroup' || spaceOf(root) === 'storage';
      if (each.op === Op.Call && root.data !== undefined && this.plan.isWritten[root.id]) return true;
      return each.args.some((arg) => rootOf(arg) === root);
    };
    if (!this.changing.has(root) && this.changing.size < maxSearches)
      this.changing.set(root, contains(this.loop, writes));
    return this.changing.get(root) ?? false;
  }
}
