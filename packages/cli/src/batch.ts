import type { Call } from './arguments.js';
import { ExitStatus, type Host } from './host.js';
import { type Outcome, runJob } from './job.js';
import type { Job } from './plan.js';
import { Progress } from './progress.js';
import { Reporter } from './reporter.js';
import { countThreads, runOnThreads } from './threads.js';

/** Runs jobs and reports on them in their order, so that what is printed does not depend on the number of threads. */
export async function runBatch(jobs: readonly Job[], call: Call, host: Host): Promise<ExitStatus> {
  const threads = countThreads(jobs, call.threads);
  const progress = new Progress(host.stderr, jobs.length);
  const failed: string[] = [];
  let worst = ExitStatus.Success;
  let done = 0;
  for await (const { status, messages } of threads > 1
    ? runOnThreads(jobs, threads, call, host)
    : runHere(jobs, call, host)) {
    if (status !== ExitStatus.Success) failed.push(jobs[done].input.name);
    worst = Math.max(worst, status);
    if (messages) {
      progress.clear();
      host.stderr.write(messages);
    }
    progress.show(++done, failed.length);
  }
  progress.clear();
  if (failed.length > 0 && jobs.length > 1) new Reporter(host).sumUp(failed, jobs.length);
  return worst;
}

async function* runHere(jobs: readonly Job[], call: Call, host: Host): AsyncGenerator<Outcome> {
  for (const job of jobs) yield await runJob(job, call, host);
}
