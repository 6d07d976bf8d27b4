// The graph of the uniformity analysis. A node is a value or a point of control flow, which is uniform if its inputs
// are. What is uniform whatever happens has no node, and a computation with one input shares that input's node.
import { type Instruction, listOf } from '@shader/ir';
import { Role } from '../enums.js';

/** The nodes worth telling of on the way from the start of a search, last first. */
export class Trail {
  readonly length: number;

  constructor(
    readonly previous: Trail | undefined,
    readonly node: Node,
  ) {
    this.length = (previous?.length ?? 0) + 1;
  }
}

/** What a search has reached. */
export interface Reach {
  /** The slots of the given nodes, and the way to each. */
  readonly slots: number[];
  readonly trails: (Trail | undefined)[];
  /** The way to the nearest origin. */
  origin: Trail | undefined;
}

/** A function's given nodes are numbered: control flow, then each parameter's value and what it points to. */
export const controlSlot = 0;

export function valueSlot(parameter: number): number {
  return 2 * parameter + 1;
}

export function contentsSlot(parameter: number): number {
  return 2 * parameter + 2;
}

export function parameterOf(slot: number): number {
  return (slot - 1) >> 1;
}

export class Node {
  /** The last round of searches that came here. */
  round = 0;
  /** For a given node. */
  slot = -1;
  /** For a `Passed` node. */
  variable: Instruction | undefined = undefined;
  /**
   * For an output of a call, what it reaches in the callee. `inputs` is then by slot and shared by all the outputs, so
   * that a call with many pointers takes linear space.
   */
  callee: Reach | undefined = undefined;

  constructor(
    readonly role: Role,
    readonly instruction: Instruction | undefined,
    readonly inputs: (Node | undefined)[],
  ) {}
}

/** A node that is uniform if both are. */
export function merge(first: Node | undefined, second: Node | undefined): Node | undefined {
  if (!first || first === second) return second;
  return second ? new Node(Role.Merge, undefined, listOf(first, second)) : first;
}

/** A trail takes no more steps than this before its origin, since nobody reads further. */
const maxTrailLength = 8;

/** Searches a graph breadth first, so that explanations are short. The searches of a round visit a node once in all. */
export class Search {
  private round = 0;
  private readonly queue: Node[] = [];
  private readonly queuedTrails: (Trail | undefined)[] = [];
  private queueLength = 0;

  beginRound(): void {
    this.round++;
  }

  from(start: Node | undefined): Reach {
    const reach: Reach = { slots: [], trails: [], origin: undefined };
    this.queueLength = 0;
    this.visit(start, undefined, reach);
    for (let next = 0; next < this.queueLength; next++) {
      const { inputs, callee } = this.queue[next];
      const trail = this.queuedTrails[next];
      if (callee) for (const slot of callee.slots) this.visit(inputs[slot], trail, reach);
      else for (const input of inputs) this.visit(input, trail, reach);
    }
    return reach;
  }

  private visit(node: Node | undefined, trail: Trail | undefined, reach: Reach): void {
    if (!node) return;
    if (node.role === Role.Origin || node.callee?.origin) {
      reach.origin ??= new Trail(trail, node);
      return;
    }
    if (node.round === this.round) return;
    node.round = this.round;
    if (node.role === Role.Given) {
      reach.slots.push(node.slot);
      reach.trails.push(trail);
      return;
    }
    const isTold = node.role !== Role.Merge && (trail?.length ?? 0) < maxTrailLength;
    this.queue[this.queueLength] = node;
    this.queuedTrails[this.queueLength++] = isTold ? new Trail(trail, node) : trail;
  }
}
