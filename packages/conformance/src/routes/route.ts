import type { Verdict } from '../judges/verdict.js';
import type { Language, Shader } from '../shaders/shader.js';

/** From best to worst. A module has the worst outcome of its entry points. */
export const outcomes = ['valid', 'refused', 'invalid', 'crashed'] as const;
export type Outcome = (typeof outcomes)[number];

/** One output of the compiler, with whatever else its judge needs. */
export interface Job {
  readonly code: string | Uint32Array | Uint8Array;
}

/** An output of the compiler, and its judge. */
export interface Target<TargetJob extends Job = Job> {
  /** The file extension of the output. */
  readonly extension: string;
  /** Takes a module whole, whether or not it has entry points. Then `translate` is given no entry point. */
  readonly isWhole?: boolean;
  /** Throws what the compiler throws. */
  translate(shader: Shader, entryPoint: string | undefined): TargetJob[];
  /** Takes all jobs at once, since judges are slow to start. */
  judge(jobs: readonly TargetJob[]): Promise<Verdict[]>;
}

export interface Route extends Target {
  readonly name: string;
  readonly from: Language;
  /** Makes the units that are counted. By default they are the shaders themselves. */
  split?(shaders: readonly Shader[]): Shader[];
  /** Results that are left out of the counts, with the reason to print. */
  readonly exemption?: { readonly reason: string; applies(result: Result): boolean };
}

export interface Result {
  readonly shader: Shader;
  readonly outcome: Outcome;
  /** Our error or the judge's log. */
  readonly message: string;
  /** The output that the judge rejected. */
  readonly code?: Job['code'];
}
