import { addKeys, readKeys } from '../tools/cache.js';
import { toolsPath } from '../tools/paths.js';
import type { Verdict } from './verdict.js';

/** Gives `judge` one job for each key, and none that it has accepted in an earlier run. The verdicts are in order. */
export async function judgeOnce<Job>(
  cacheName: string,
  jobs: readonly Job[],
  keyOf: (job: Job) => string,
  judge: (jobs: readonly Job[]) => Promise<Verdict[]>,
): Promise<Verdict[]> {
  const acceptedFile = toolsPath('cache', cacheName);
  const accepted = await readKeys(acceptedFile);
  const keys = jobs.map(keyOf);
  const open = new Map(keys.map((key, index) => [key, jobs[index]] as const).filter(([key]) => !accepted.has(key)));

  const fresh = await judge([...open.values()]);
  const verdicts = new Map([...open.keys()].map((key, index) => [key, fresh[index]]));
  await addKeys(
    acceptedFile,
    [...open.keys()].filter((key) => verdicts.get(key)?.accepted),
  );
  return keys.map((key) => verdicts.get(key) ?? { accepted: true, log: '' });
}
