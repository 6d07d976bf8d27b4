import { openSync, readFileSync, writeSync } from 'node:fs';

/**
 * The host's side of host-process.ts. Call it once the native libraries have loaded: it creates the answers file, which
 * says that the host has started, then adds one line of JSON for each job.
 */
export async function answerJobs(
  jobsFile: string,
  answersFile: string,
  answer: (job: never) => unknown,
): Promise<void> {
  const jobs: never[] = JSON.parse(readFileSync(jobsFile, 'utf8'));
  const answers = openSync(answersFile, 'w');
  for (const job of jobs) writeSync(answers, `${JSON.stringify(await answer(job))}\n`);
}
