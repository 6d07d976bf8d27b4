import path from 'node:path';
import { distFolder } from '../tools/paths.js';
import { installDawn } from './dawn/package.js';
import { runInHosts } from './host-process.js';
import type { Verdict } from './verdict.js';

export interface TintMessage {
  /** Tint's notes are `info`, and follow the message that they belong to. */
  readonly severity: 'error' | 'warning' | 'info';
  readonly message: string;
  /** From 1, or 0 for a message with no place. */
  readonly line: number;
  /** From 1, in UTF-16 code units, as is the length. */
  readonly column: number;
  readonly length: number;
}

export interface TintVerdict extends Verdict {
  /** False if Tint crashed or hung. Then `accepted` is false, and says nothing about the source. */
  readonly answered: boolean;
  readonly messages: readonly TintMessage[];
}

/** What `createShaderModule` says of each WGSL source in a browser with every feature. The order is the sources'. */
export async function judgeWgsl(sources: readonly string[]): Promise<TintVerdict[]> {
  if (sources.length === 0) return [];
  const dawnFolder = await installDawn();
  return runInHosts<string, TintVerdict>(
    {
      name: 'Tint',
      environment: process.env,
      timeoutSeconds: 20,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'tint-host.js'), dawnFolder, ...files],
      answerForLost: (_, fate) => ({ accepted: false, answered: false, log: `error: Tint ${fate}`, messages: [] }),
    },
    sources,
  );
}
