import { LazyMap } from '@shader/ir';
import type { Decorations } from './decorations.js';
import { SourceLines } from './source-lines.js';

/** Where a basic block's parts are, as word offsets. */
export class BasicBlock {
  /** The phis come before this word. */
  phisEnd = 0;
  /** Its `OpSelectionMerge` or `OpLoopMerge`, or 0. */
  merge = 0;
  terminator = 0;

  // The walk of the control flow keeps these.
  /** Edges that have reached the block. */
  arrivals = 0;
  wasRead = false;
  /** Whether it leads to the block being read, or ends a construct that is still open. */
  isPending = false;

  constructor(
    readonly id: number,
    readonly start: number,
    readonly owner: FunctionOutline,
  ) {}
}

export interface FunctionOutline {
  readonly id: number;
  /** The offsets of its `OpFunction`, `OpFunctionEnd`, `OpFunctionParameter`s and `OpFunctionCall`s. */
  readonly start: number;
  end: number;
  readonly parameters: number[];
  readonly calls: number[];
  entry: BasicBlock | undefined;
  /** Whether reading it or its callees has begun, and once it is read, the longest chain of calls that starts with it. */
  isOpen: boolean;
  depth: number;
}

export type InstructionSet = 'glsl' | 'debug' | 'non-semantic';

/** What one pass over a module finds. The tables are indexed by SPIR-V id. */
export class Outline {
  /** The offset of the instruction that defines a constant or a string, or that a handle passes through. */
  readonly definitions: (number | undefined)[];
  readonly names: (string | undefined)[];
  readonly memberNames: (string[] | undefined)[] = [];
  readonly decorations: (Decorations | undefined)[];
  readonly blocks: (BasicBlock | undefined)[];
  readonly functions = new Map<number, FunctionOutline>();
  readonly instructionSets = new Map<number, InstructionSet>();

  /** Offsets of the types, constants and variables, of the entry points, and of depth comparisons. */
  readonly globals: number[] = [];
  readonly entryPoints: number[] = [];
  readonly comparisons: number[] = [];
  /** Offsets of the modes of each entry point, by its function's id. */
  readonly executionModes = new LazyMap<number, number[]>();
  readonly lines = new SourceLines();

  /** The size to give a table. The bound itself is only a claim, and may be far above the ids in use. */
  readonly tableSize: number;

  constructor(
    readonly words: Uint32Array,
    readonly bound: number,
  ) {
    this.tableSize = Math.min(bound, words.length);
    this.definitions = new Array(this.tableSize);
    this.names = new Array(this.tableSize);
    this.decorations = new Array(this.tableSize);
    this.blocks = new Array(this.tableSize);
  }
}
