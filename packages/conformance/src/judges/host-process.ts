// Runs jobs in a child process, the host, because native code can crash or hang. The two talk through files: Wine's
// own services inherit a pipe and hold it open after the host has died, so the end of a pipe would not tell us of a
// crash. host-loop.ts is the other side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { SetupError } from '../tools/run.js';

export interface Host<Job, Answer> {
  /** What runs in it, for messages. */
  readonly name: string;
  readonly environment: NodeJS.ProcessEnv;
  /** How long one job may take. */
  readonly timeoutSeconds: number;
  commandLine(jobsFile: string, answersFile: string): string[];
  /** The answer for a job that took the host down. `fate` is `crashed` or the like, and the host's output. */
  answerForLost(job: Job, fate: string): Answer;
}

/** A host takes about a second to start, which is not worth it for fewer jobs than this. */
const minJobsPerHost = 20;

/** Shares the jobs out among as many hosts as pay off. The answers are in the jobs' order. */
export async function runInHosts<Job, Answer>(
  host: Host<Job, Answer>,
  jobs: readonly Job[],
  maxHosts = availableParallelism(),
): Promise<Answer[]> {
  const count = Math.min(maxHosts, Math.ceil(jobs.length / minJobsPerHost));
  // Dealt like cards, because the slow shaders tend to lie together.
  const shares = Array.from({ length: count }, (_, share) => jobs.filter((_, index) => index % count === share));
  const answers = await Promise.all(shares.map((share) => runShare(host, share)));
  return jobs.map((_, index) => answers[index % count][Math.floor(index / count)]);
}

/** After a job that crashes or hangs its host, a new host goes on with the next. */
async function runShare<Job, Answer>(host: Host<Job, Answer>, jobs: readonly Job[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  while (answers.length < jobs.length) {
    const scratch = await mkdtemp(path.join(tmpdir(), 'shader-judge-'));
    try {
      for (const answer of await runHost(host, jobs.slice(answers.length), scratch)) answers.push(answer);
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
  return answers;
}

/** Gives at least one answer. */
async function runHost<Job, Answer>(host: Host<Job, Answer>, jobs: readonly Job[], scratch: string): Promise<Answer[]> {
  const [jobsFile, answersFile, logFile] = ['jobs', 'answers', 'log'].map((name) => path.join(scratch, name));
  await writeFile(jobsFile, JSON.stringify(jobs));
  const log = await open(logFile, 'w');
  const [program, ...args] = host.commandLine(jobsFile, answersFile);
  const child = spawn(program, args, { env: host.environment, stdio: ['ignore', log.fd, log.fd] });
  const watchdog = whenStalled(answersFile, host.timeoutSeconds, () => child.kill('SIGKILL'));
  try {
    await once(child, 'exit');
  } finally {
    clearInterval(watchdog);
    await log.close();
  }

  const output = await readFile(logFile, 'utf8');
  if (!existsSync(answersFile)) throw new SetupError(`${host.name} did not start\n${output}`);
  const lines = (await readFile(answersFile, 'utf8')).split('\n').slice(0, -1);
  const answers = lines.map((line): Answer => JSON.parse(line));
  if (answers.length < jobs.length) {
    const fate = child.killed ? `gave no answer in ${host.timeoutSeconds} seconds` : 'crashed';
    answers.push(host.answerForLost(jobs[answers.length], `${fate}\n${output}`));
  }
  return answers;
}

function whenStalled(file: string, timeoutSeconds: number, action: () => void): NodeJS.Timeout {
  let lastSize: number | undefined;
  let quietSeconds = 0;
  return setInterval(() => {
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    quietSeconds = size === lastSize ? quietSeconds + 1 : 0;
    lastSize = size;
    if (quietSeconds >= timeoutSeconds) action();
  }, 1000);
}
