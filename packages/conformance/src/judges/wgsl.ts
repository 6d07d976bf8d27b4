import type { WgslOutput } from '@shader/compiler';
import { contentKey } from '../tools/cache.js';
import { dawnPackage } from './dawn/package.js';
import { judgeOnce } from './judge-once.js';
import { readBack } from './read-back.js';
import { judgeWgsl } from './tint.js';
import type { Verdict } from './verdict.js';
import { judgePipelines, type PipelineJob } from './webgpu.js';

export interface WgslJob extends Pick<WgslOutput, 'code' | 'requires'> {
  readonly pipeline?: PipelineJob;
}

/** Our own WGSL must pass Tint, then our reader, then Dawn if it has a pipeline. Each verdict is the first rejection. */
export async function judgeWrittenWgsl(jobs: readonly WgslJob[]): Promise<Verdict[]> {
  const sources = jobs.map(({ code }) => code);
  const fromTint = await judgeOnce('accepted-wgsl', sources, (code) => contentKey(dawnPackage, code), judgeWgsl);
  const verdicts = fromTint.map((verdict, index) => (verdict.accepted ? readBack(jobs[index]) : verdict));
  const open = jobs.flatMap(({ pipeline }, index) =>
    pipeline && verdicts[index].accepted ? [{ pipeline, index }] : [],
  );
  const fromDawn = await judgePipelines(open.map(({ pipeline }) => pipeline));
  for (const [position, { index }] of open.entries()) verdicts[index] = fromDawn[position];
  return verdicts;
}
