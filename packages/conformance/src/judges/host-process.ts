// Drives windows/host.ts. The two talk through files: Wine's own services inherit a pipe and hold it open after the
// host has died, so the end of a pipe would not tell us of a crash.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { distFolder } from '../tools/paths.js';
import { SetupError } from '../tools/run.js';
import type { HlslJob, Verdict } from './verdict.js';
import { windowsPath, type Wine } from './wine.js';

const timeoutSeconds = 120;

/** A job that crashes or hangs its compiler is rejected, and a new host goes on with the next. */
export async function judgeInHost(wine: Wine, jobs: readonly HlslJob[]): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  while (verdicts.length < jobs.length) {
    const scratch = await mkdtemp(path.join(tmpdir(), 'shader-judge-'));
    try {
      for (const verdict of await runHost(wine, jobs.slice(verdicts.length), scratch)) verdicts.push(verdict);
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
  return verdicts;
}

/** Gives at least one verdict. */
async function runHost(wine: Wine, jobs: readonly HlslJob[], scratch: string): Promise<Verdict[]> {
  const [jobsFile, verdictsFile, logFile] = ['jobs', 'verdicts', 'log'].map((name) => path.join(scratch, name));
  await writeFile(jobsFile, JSON.stringify(jobs));
  const log = await open(logFile, 'w');
  const args = [path.join(distFolder, 'windows-host.js'), wine.packagesFolder, jobsFile, verdictsFile].map(windowsPath);
  const host = spawn('wine', [wine.nodeProgram, ...args], { env: wine.environment, stdio: ['ignore', log.fd, log.fd] });
  const watchdog = whenStalled(verdictsFile, () => host.kill('SIGKILL'));
  try {
    await once(host, 'exit');
  } finally {
    clearInterval(watchdog);
    await log.close();
  }

  const output = await readFile(logFile, 'utf8');
  if (!existsSync(verdictsFile)) throw new SetupError(`the HLSL compilers did not start under Wine\n${output}`);
  const lines = (await readFile(verdictsFile, 'utf8')).split('\n').slice(0, -1);
  const verdicts = lines.map((line): Verdict => JSON.parse(line));
  if (verdicts.length < jobs.length) {
    const fate = host.killed ? `gave no answer in ${timeoutSeconds} seconds` : 'crashed';
    verdicts.push({ accepted: false, log: `error: ${jobs[verdicts.length].compiler} ${fate}\n${output}` });
  }
  return verdicts;
}

function whenStalled(file: string, action: () => void): NodeJS.Timeout {
  let lastSize: number | undefined;
  let quietSeconds = 0;
  return setInterval(() => {
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    quietSeconds = size === lastSize ? quietSeconds + 1 : 0;
    lastSize = size;
    if (quietSeconds >= timeoutSeconds) action();
  }, 1000);
}
