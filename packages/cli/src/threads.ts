// Spreads jobs over worker threads. Each reads and writes its own files, so only paths and messages cross over.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Call } from './arguments.js';
import type { Host } from './host.js';
import type { Outcome } from './job.js';
import type { Job } from './plan.js';

/** What a worker is sent. */
export interface Task {
  readonly jobs: readonly Job[];
  readonly args: readonly string[];
  readonly host: Pick<Host, 'version' | 'directory' | 'hasColors' | 'workerScript'>;
}

/** Each thread has to warm up its own copy of the compiler, which takes about as long as this much input does. */
const bytesPerThread = 16_000_000;
/** What opening and writing a file costs, in bytes of input. */
const bytesPerFile = 2000;
/** Each has a heap of its own, and beyond this many the file system sets the pace. */
const mostThreadsByDefault = 8;
const mostJobsPerTask = 64;

export function countThreads(jobs: readonly Job[], asked: number | undefined): number {
  // Only the main thread has standard input.
  if (jobs.some(({ input }) => !input.path)) return 1;
  if (asked !== undefined) return Math.min(asked, jobs.length);
  const most = Math.min(availableParallelism(), mostThreadsByDefault, jobs.length);
  let bytes = jobs.length * bytesPerFile;
  for (let i = 0; i < jobs.length && bytes < most * bytesPerThread; i++) bytes += sizeOf(jobs[i].input.path as string);
  return Math.max(1, Math.min(most, Math.floor(bytes / bytesPerThread)));
}

function sizeOf(file: string): number {
  try {
    return statSync(file).size;
  } catch {
    // It is reported when it is read.
    return 0;
  }
}

/** Gives the outcomes in the order of the jobs. */
export async function* runOnThreads(
  jobs: readonly Job[],
  threads: number,
  { args }: Call,
  host: Host,
): AsyncGenerator<Outcome> {
  const { Tinypool } = await import('tinypool');
  const { version, directory, hasColors, workerScript } = host;
  const pool = new Tinypool({ filename: workerScript, minThreads: threads, maxThreads: threads });
  // Several tasks for each thread even out the sizes of files.
  const size = Math.min(mostJobsPerTask, Math.ceil(jobs.length / threads / 4));
  const results: Promise<Outcome[]>[] = [];
  for (let start = 0; start < jobs.length; start += size) {
    const task: Task = {
      jobs: jobs.slice(start, start + size),
      args,
      host: { version, directory, hasColors, workerScript },
    };
    results.push(pool.run(task));
  }
  // If a thread dies, the first failure in order is thrown, and the later ones must not end the process first.
  void Promise.allSettled(results);
  try {
    for (const result of results) yield* await result;
  } finally {
    await pool.destroy();
  }
}
