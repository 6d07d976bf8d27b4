// SPIR-V declares every variable at the top of its function. People declare one where it is first needed.
import { Op } from '../enums.js';
import type { Block, Instruction } from '../instruction.js';
import { endsWithExit } from '../values.js';

/** A block that the planning walk is inside of. The walk goes backwards. */
export interface OpenBlock {
  /** Blocks are numbered as the walk enters them. */
  readonly serial: number;
  readonly loopDepth: number;
  /** The block's own instruction that the walk is at or inside of, and the time at which it got there. */
  current: Instruction | undefined;
  currentSince: number;
}

/** Where a function's variable is used, and so where it is declared. Times count up as the walk goes backwards. */
export class Placement {
  /** The innermost block that holds every use, and the first of its instructions to hold one. */
  private block: OpenBlock;
  anchor: Instruction | undefined = undefined;
  private anchorSince = 0;
  private firstRead = -1;
  /** Whether a use takes a part of the variable, or may write it through a call. */
  isUsedIndirectly = false;

  /** Whether the declaration waits for the anchor, and whether every read follows a write of the whole. */
  isDeferred = false;
  isAssignedFirst = false;

  constructor(
    innermost: OpenBlock,
    readonly lastUse: number,
  ) {
    this.block = innermost;
  }

  get isRead(): boolean {
    return this.firstRead >= 0;
  }

  addUse(open: readonly OpenBlock[], time: number, reads: boolean): void {
    // An open block that the walk entered no later than `this.block` holds it.
    let depth = open.length - 1;
    while (open[depth].serial > this.block.serial) depth--;
    this.block = open[depth];
    this.anchor = this.block.current;
    this.anchorSince = this.block.currentSince;
    if (reads) this.firstRead = time;
  }

  /** Decides, once the walk has reached the variable itself in `home`. */
  settle(variable: Instruction, home: OpenBlock): void {
    const anchor = this.anchor as Instruction;
    const hasInitial = variable.args.length > 0;
    const isReadInAnchor = this.firstRead >= this.anchorSince;
    this.isAssignedFirst = !hasInitial && !isReadInAnchor && assigns(anchor, variable, { steps: 64 });
    // Inside a loop, a variable that is not assigned first may carry a value from one pass to the next.
    this.isDeferred = this.isAssignedFirst || (!hasInitial && this.block.loopDepth === home.loopDepth);
  }
}

/** Whether every path through an instruction stores the whole variable. Past its budget, the search says no. */
function assigns(instruction: Instruction, variable: Instruction, budget: { steps: number }): boolean {
  if (instruction.op === Op.Store) return instruction.args[0] === variable;
  if (instruction.op !== Op.If) return false;
  return (
    blockAssigns(instruction.data.then, variable, budget) && blockAssigns(instruction.data.otherwise, variable, budget)
  );
}

function blockAssigns(block: Block, variable: Instruction, budget: { steps: number }): boolean {
  // A kill may be written as a discard that goes on.
  if (endsWithExit(block) && block[block.length - 1].op !== Op.Kill) return true;
  for (let index = block.length - 1; index >= 0 && budget.steps-- > 0; index--) {
    if (assigns(block[index], variable, budget)) return true;
  }
  return false;
}
