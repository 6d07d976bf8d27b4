import path from 'node:path';
import { contentKey } from '../tools/cache.js';
import { distFolder } from '../tools/paths.js';
import { dawnPackage, installDawn } from './dawn/package.js';
import type { DispatchResult, Setup } from './dispatch.js';
import type { DrawResult, Frame, Stages } from './draw.js';
import { runInHosts } from './host-process.js';
import { judgeOnce } from './judge-once.js';
import { lavapipeEnvironment } from './lavapipe.js';
import type { Verdict } from './verdict.js';

/** By default it is visible to compute shaders. */
export type BindingLayout = Omit<GPUBindGroupLayoutEntry, 'binding' | 'visibility'> & { readonly visibility?: number };

/**
 * One run of a WGSL compute shader, whoever wrote it. Push constants are its immediate data.
 */
export interface WgslDispatch extends Omit<Setup, 'specializations'> {
  readonly code: string;
  readonly entryPoint: string;
  /** The values of overrides, by id, or by name for those that have none. */
  readonly constants: Readonly<Record<string, number>>;
  /** One for each descriptor. Without it the layout is automatic, and the descriptors must be just those in use. */
  readonly layout?: readonly BindingLayout[];
}

/**
 * A rejection is Dawn's answer when it will not make the shader module or the pipeline. A module is only accepted if the
 * device lacks a feature that its layout needs.
 */
export type WgslResult = DispatchResult | { readonly rejection: string } | { readonly accepted: true };

export interface WgslStage {
  readonly code: string;
  readonly entryPoint: string;
}

export interface WgslDraw extends Stages<WgslStage> {
  /** Its clip y points up, whatever it says. */
  readonly frame: Frame;
  readonly setup: Setup;
  /** One for each descriptor. */
  readonly layout: readonly BindingLayout[];
}

export type WgslDrawResult = DrawResult | { readonly rejection: string };

/** A compute entry point, and the features of WebGPU that its code needs. */
export interface PipelineJob {
  readonly code: string;
  readonly entryPoint: string;
  readonly features: readonly string[];
}

/** Runs WGSL through Dawn on lavapipe. The results are in the order of the dispatches. */
export function runOnDawn(dispatches: readonly WgslDispatch[]): Promise<WgslResult[]> {
  return askDawn<WgslDispatch, WgslResult>('dawn-host.js', dispatches, (error) => ({ error }));
}

export function drawOnDawn(draws: readonly WgslDraw[]): Promise<WgslDrawResult[]> {
  return askDawn<WgslDraw, WgslDrawResult>('dawn-host.js', draws, (error) => ({ error }));
}

/** Has Dawn create each pipeline on lavapipe, within WebGPU's default limits. One that lacks a feature passes. */
export function judgePipelines(jobs: readonly PipelineJob[]): Promise<Verdict[]> {
  const keyOf = ({ code, entryPoint }: PipelineJob): string => contentKey(dawnPackage, entryPoint, code);
  return judgeOnce('accepted-pipelines', jobs, keyOf, (open) =>
    askDawn('pipeline-host.js', open, (fate): Verdict => ({ accepted: false, log: `error: ${fate}` })),
  );
}

async function askDawn<Job, Answer>(
  host: string,
  jobs: readonly Job[],
  answerForLost: (fate: string) => Answer,
): Promise<Answer[]> {
  if (jobs.length === 0) return [];
  const environment = await lavapipeEnvironment();
  const dawnFolder = await installDawn();
  return runInHosts<Job, Answer>(
    {
      name: 'Dawn',
      environment,
      timeoutSeconds: 60,
      commandLine: (...files) => [process.execPath, path.join(distFolder, host), dawnFolder, ...files],
      answerForLost: (_, fate) => answerForLost(`Dawn ${fate}`),
    },
    jobs,
  );
}
