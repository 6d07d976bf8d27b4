export interface Verdict {
  readonly accepted: boolean;
  /** What the judge printed. An acceptance that comes from the cache has no log. */
  readonly log: string;
}

/** One entry point for a real HLSL compiler. */
export interface HlslJob {
  readonly compiler: 'fxc' | 'dxc';
  readonly code: string;
  readonly entryPoint: string;
  /** Such as `ps_5_1`. */
  readonly profile: string;
  /** Command-line flags, one argument each. */
  readonly flags: readonly string[];
}
