import { type Instruction, LazyMap, LazySet } from '@shader/ir';
import type { Severity } from '@shader/wgsl';

/** The severity of each rule that a `diagnostic` filter can name. */
export interface Severities {
  readonly derivative_uniformity: Severity;
  readonly subgroup_uniformity: Severity;
}

/** A call of a built-in function that must be in uniform control flow, or whose result is special. */
export interface CollectiveCall {
  /** The function's name in WGSL. */
  readonly name: string;
  /** `error` for a barrier or `workgroupUniformLoad`. Otherwise, what the filters say at the call. */
  readonly severity: Severity;
}

/** What the analyses need to know that the IR does not say. */
export class Facts {
  /**
   * By the instruction that does the call's work: the derivative, sample, subgroup operation or barrier. For
   * `workgroupUniformLoad`, that is the load between its two barriers.
   */
  readonly collectiveCalls = new LazyMap<Instruction, CollectiveCall>();
  /** An exit that dead code follows is wrapped in `if true`, since a block takes nothing after an exit. These are the ifs. */
  readonly exitWrappers = new LazySet<Instruction>();
  /** The loads of `workgroup_id` from which `workgroup_index` is computed. WGSL does not count that input as uniform. */
  readonly workgroupIndexLoads = new LazySet<Instruction>();
  /** Whether any call passes a pointer, other than to a texture or sampler. */
  passesPointers = false;
}
