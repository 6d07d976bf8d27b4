export interface Verdict {
  readonly accepted: boolean;
  /** What the judge printed. An acceptance that comes from the cache has no log. */
  readonly log: string;
  /** For a job with `registers`: FXC's bytecode as SPIR-V, with the entry point `main`. Absent if vkd3d failed. */
  readonly spirv?: readonly number[];
  /** With `spirv`: the register of each input by its semantic, which is also its location there. */
  readonly inputRegisters?: Readonly<Record<string, number>>;
  /** For a job with `wantsSignatures` that FXC accepts. */
  readonly signatures?: Signatures;
}

export type Signatures = Readonly<Record<'inputs' | 'outputs', readonly SignatureElement[]>>;

export interface SignatureElement {
  /** With its index, such as `TEXCOORD2`. */
  readonly semantic: string;
  /** A `D3D_REGISTER_COMPONENT_TYPE`. */
  readonly componentType: number;
  /** -1 for a system value that takes none. */
  readonly register: number;
  /** A bit for each component. */
  readonly mask: number;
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
  /** Asks for FXC's bytecode as SPIR-V, in which range N of this list is binding N of `descriptorSet`. */
  readonly registers?: readonly RegisterRange[];
  /** 0 by default. */
  readonly descriptorSet?: number;
  readonly wantsSignatures?: boolean;
}

export interface RegisterRange {
  readonly register: 'b' | 't' | 'u' | 's';
  readonly space: number;
  readonly first: number;
  readonly count: number;
}
