// What pipelines.ts and its host say to each other.
import type { PipelineLayout } from '@shader/compiler';

export interface Program {
  readonly code: string;
  readonly entryPoint: string;
}

interface RenderStages {
  readonly vertex: Program;
  readonly buffers: GPUVertexBufferLayout[];
  readonly fragment: Program | undefined;
  readonly targets: (GPUColorTargetState | null)[];
}

export type LayoutJob = { readonly layout: PipelineLayout } & ({ readonly compute: Program } | RenderStages);

export interface LayoutVerdict {
  /** Empty if Dawn creates the pipeline. */
  readonly error: string;
  /** Whether it fails with the automatic layout too, and not for its vertex buffers. Then no layout is at fault. */
  readonly failsAnyway: boolean;
}
