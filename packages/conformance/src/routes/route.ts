import type { Verdict } from '../judges/verdict.js';
import type { Shader } from '../shaders/shader.js';

/** From best to worst. A module has the worst outcome of its entry points. */
export const outcomes = ['valid', 'refused', 'invalid', 'crashed'] as const;
export type Outcome = (typeof outcomes)[number];

/** One output of the compiler, with whatever else its judge needs. */
export interface Job {
  readonly code: string | Uint32Array | Uint8Array;
}

export interface Route<RouteJob extends Job = Job> {
  readonly name: string;
  /** The file extension of the route's output. */
  readonly extension: string;
  /** Throws what the compiler throws. */
  translate(shader: Shader, entryPoint: string): RouteJob[];
  /** Takes all jobs at once, since judges are slow to start. */
  judge(jobs: readonly RouteJob[]): Promise<Verdict[]>;
}

export interface Result {
  readonly shader: Shader;
  readonly outcome: Outcome;
  /** Our error or the judge's log. */
  readonly message: string;
  /** The output that the judge rejected. */
  readonly code?: Job['code'];
}
