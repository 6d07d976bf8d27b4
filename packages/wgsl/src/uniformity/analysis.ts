// WGSL's uniformity analysis, on the IR. The reader runs it on what it has read, and the writer on what it will write.
import type { If, Instruction, Module, ShaderFunction } from '@shader/ir';
import { GraphBuilder } from './graph-builder.js';
import { type Node, Search } from './graph.js';
import type { UniformityScope } from './rules.js';
import { type Report, type Severity, summarize, type Summary } from './summary.js';
import { type Cell, Variables } from './variables.js';

/** Changes of variables that one run follows. An assignment makes a few for each block around it. */
export const maxUniformitySteps = 2_000_000;

/** What the WGSL text says that the IR does not, and where findings go. */
export interface UniformityHooks {
  readonly maxSteps: number;
  /** Undefined unless the instruction is a call of a built-in function in which several invocations take part. */
  severityOf(instruction: Instruction): Severity | undefined;
  /** Whether all invocations read the same from one place in `root`, which is memory outside `reader`. */
  readsUniformValue(read: Instruction, root: Instruction, reader: ShaderFunction): boolean;
  /** Whether an `if true` stands for just the exit in it. */
  isExitWrapper(instruction: If): boolean;
  /** Takes each requirement that fails whoever the caller is. */
  readonly report: Report;
  /** Ends a run that has taken more than `maxSteps`. */
  exceed(subject: ShaderFunction, message: string): never;
}

/** What the functions of a module share in one run. */
export interface Analysis {
  readonly scope: UniformityScope;
  readonly hooks: UniformityHooks;
  readonly variables: Variables;
  /** By function. */
  readonly summaries: Summary[];
  /** By value. */
  readonly nodes: (Node | undefined)[];
  readonly cells: (Cell | undefined)[];
}

/** `functions` must be in the module's order, and hold all that they call. */
export function analyzeUniformity(
  { valueCount }: Module,
  functions: readonly ShaderFunction[],
  scope: UniformityScope,
  hooks: UniformityHooks,
): void {
  const analysis: Analysis = {
    scope,
    hooks,
    variables: new Variables(),
    summaries: [],
    nodes: new Array(valueCount),
    cells: new Array(valueCount),
  };
  const search = new Search();
  for (const each of functions)
    analysis.summaries[each.id] = summarize(new GraphBuilder(analysis, each).build(), search, hooks.report);
}
