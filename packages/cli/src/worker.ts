import { type Call, parseArguments } from './arguments.js';
import type { Host } from './host.js';
import { type Outcome, runJob } from './job.js';
import type { Task } from './threads.js';

/** A thread serves one call. */
let call: Call | undefined;

export default async function runTask(task: Task): Promise<Outcome[]> {
  const { stdout, stderr } = process;
  const host: Host = {
    ...task.host,
    stdout,
    stderr,
    readStandardInput: () => Promise.reject(new Error('a worker thread has no standard input')),
  };
  call ??= parseArguments(task.args, host, (mistake) => stderr.write(mistake));
  const outcomes: Outcome[] = [];
  for (const job of task.jobs) outcomes.push(await runJob(job, call, host));
  return outcomes;
}
