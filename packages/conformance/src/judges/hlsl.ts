import { availableParallelism } from 'node:os';
import { addKeys, contentKey, readKeys } from '../tools/cache.js';
import { toolsPath } from '../tools/paths.js';
import { judgeInHost } from './host-process.js';
import type { HlslJob, Verdict } from './verdict.js';
import { installWine, windowsPackages } from './wine.js';

/** A host takes about a second to start, which is not worth it for fewer jobs than this. */
const minJobsPerHost = 20;

/**
 * Compiles each job with the real FXC or DXC, which are installed on first use. The verdicts are in the jobs' order.
 * Code that was accepted before is not compiled again.
 */
export async function judgeHlsl(jobs: readonly HlslJob[]): Promise<Verdict[]> {
  const acceptedFile = toolsPath('cache/accepted-hlsl');
  const accepted = await readKeys(acceptedFile);
  const keys = jobs.map((job) => contentKey(...windowsPackages, JSON.stringify(job)));
  const open = new Map(keys.map((key, index) => [key, jobs[index]] as const).filter(([key]) => !accepted.has(key)));

  const verdicts = new Map<string, Verdict>();
  if (open.size > 0) {
    const wine = await installWine();
    const hostCount = Math.min(availableParallelism(), Math.ceil(open.size / minJobsPerHost));
    const judgeShare = async (host: number): Promise<void> => {
      // Dealt like cards, because the slow shaders tend to lie together.
      const share = [...open].filter((_, index) => index % hostCount === host);
      const results = await judgeInHost(
        wine,
        share.map(([, job]) => job),
      );
      share.forEach(([key], index) => verdicts.set(key, results[index]));
    };
    await Promise.all(Array.from({ length: hostCount }, (_, host) => judgeShare(host)));
    await addKeys(
      acceptedFile,
      [...open.keys()].filter((key) => verdicts.get(key)?.accepted),
    );
  }
  return keys.map((key) => verdicts.get(key) ?? { accepted: true, log: '' });
}
