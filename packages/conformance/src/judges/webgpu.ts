import path from 'node:path';
import { distFolder } from '../tools/paths.js';
import { installDawn } from './dawn/package.js';
import type { DispatchResult, Setup } from './dispatch.js';
import { runInHosts } from './host-process.js';
import { lavapipeEnvironment } from './lavapipe.js';

/**
 * One run of a WGSL compute shader, whoever wrote it. The pipeline's layout is the automatic one, so the descriptors
 * must be just those that the entry point uses. Push constants are its immediate data.
 */
export interface WgslDispatch extends Omit<Setup, 'specializations'> {
  readonly code: string;
  readonly entryPoint: string;
  /** The values of overrides, by id, or by name for those that have none. */
  readonly constants: Readonly<Record<string, number>>;
}

/** A rejection is Dawn's answer when it will not make the shader module or the pipeline. */
export type WgslResult = DispatchResult | { readonly rejection: string };

/** Runs WGSL through Dawn on lavapipe. The results are in the order of the dispatches. */
export async function runOnDawn(dispatches: readonly WgslDispatch[]): Promise<WgslResult[]> {
  if (dispatches.length === 0) return [];
  const environment = await lavapipeEnvironment();
  const dawnFolder = await installDawn();
  return runInHosts<WgslDispatch, WgslResult>(
    {
      name: 'Dawn',
      environment,
      timeoutSeconds: 60,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'dawn-host.js'), dawnFolder, ...files],
      answerForLost: (_, fate) => ({ error: `Dawn ${fate}` }),
    },
    dispatches,
  );
}
