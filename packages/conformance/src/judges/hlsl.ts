import path from 'node:path';
import { contentKey } from '../tools/cache.js';
import { distFolder } from '../tools/paths.js';
import { runInHosts } from './host-process.js';
import { judgeOnce } from './judge-once.js';
import type { HlslJob, Verdict } from './verdict.js';
import { installWine, windowsPackages, windowsPath } from './wine.js';

/** Compiles each job with the real FXC or DXC, installed on first use. The verdicts are in the jobs' order. */
export async function compileHlsl(jobs: readonly HlslJob[]): Promise<Verdict[]> {
  if (jobs.length === 0) return [];
  const { environment, nodeProgram, packagesFolder } = await installWine();
  const script = path.join(distFolder, 'windows-host.js');
  return runInHosts<HlslJob, Verdict>(
    {
      name: 'the HLSL compilers under Wine',
      environment,
      timeoutSeconds: 120,
      commandLine: (...files) => ['wine', nodeProgram, ...[script, packagesFolder, ...files].map(windowsPath)],
      answerForLost: ({ compiler }, fate) => ({ accepted: false, log: `error: ${compiler} ${fate}` }),
    },
    jobs,
  );
}

/** Like `compileHlsl` where only the verdict matters: code that was accepted before is not compiled again. */
export function judgeHlsl(jobs: readonly HlslJob[]): Promise<Verdict[]> {
  return judgeOnce('accepted-hlsl', jobs, (job) => contentKey(...windowsPackages, JSON.stringify(job)), compileHlsl);
}
