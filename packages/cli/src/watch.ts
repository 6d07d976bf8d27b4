import { once } from 'node:events';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Call, parseArguments } from './arguments.js';
import { runBatch } from './batch.js';
import { ExitStatus, type Host } from './host.js';
import { type Job, planJobs } from './plan.js';
import { Reporter } from './reporter.js';

/** An editor saves in several steps, and the watcher drops a file's further changes for 50 ms after the first. */
const settlingMilliseconds = 60;

/** Translates all inputs, and then each one that is changed or added. */
export async function watchInputs(call: Call, host: Host): Promise<ExitStatus> {
  const { watch } = await import('chokidar');
  const watcher = watch(
    [...call.inputs, ...call.optionFiles].map((name) => path.resolve(host.directory, name)),
    { ignoreInitial: true },
  );
  const rebuilder = new Rebuilder(call, host);
  watcher.on('all', (_event, file) => rebuilder.note(file));
  watcher.on('error', (error) => new Reporter(host).say('warning', `cannot watch: ${(error as Error).message}`));
  // Only now, so that no change falls between the first translation and the watch.
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  rebuilder.start();
  await once(host.signal ?? new EventTarget(), 'abort');
  await watcher.close();
  return rebuilder.finish();
}

/** Runs one batch at a time. */
class Rebuilder {
  private readonly changed = new Set<string | undefined>();
  /** The inputs that have been translated. */
  private planned = new Set<string | undefined>();
  private latest = Promise.resolve(ExitStatus.Success);

  constructor(
    private call: Call,
    private readonly host: Host,
  ) {}

  start(): void {
    this.latest = this.latest.then(async (status) => {
      await setTimeout(settlingMilliseconds);
      return (await this.rebuild()) ?? status;
    });
  }

  note(file: string): void {
    if (this.changed.size === 0) this.start();
    this.changed.add(file);
  }

  /** The status of the last batch. */
  finish(): Promise<ExitStatus> {
    return this.latest;
  }

  private async rebuild(): Promise<ExitStatus | undefined> {
    const reporter = new Reporter(this.host);
    try {
      const jobs = this.takeStaleJobs();
      if (jobs.length === 0) return undefined;
      const status = await runBatch(jobs, this.call, this.host);
      const subject = jobs.length === 1 ? `'${jobs[0].input.name}'` : `${jobs.length} files`;
      reporter.say(
        'info',
        `${status === ExitStatus.Success ? 'done' : 'errors'} with ${subject}; watching for changes`,
      );
      return status;
    } catch (error) {
      // Such as a clash of outputs. All is looked at again once it is mended.
      this.planned.clear();
      return reporter.failure(error);
    }
  }

  private takeStaleJobs(): Job[] {
    const { host } = this;
    const changed = new Set(this.changed);
    this.changed.clear();
    if (this.call.optionFiles.some((name) => changed.has(path.resolve(host.directory, name)))) this.planned.clear();
    const { planned } = this;
    if (planned.size === 0) this.call = parseArguments(this.call.args, host, (mistake) => host.stderr.write(mistake));
    const jobs = planJobs(this.call, host.directory);
    this.planned = new Set(jobs.map(({ input }) => input.path));
    return jobs.filter(
      ({ input, partner }) =>
        changed.has(input.path) || (partner && changed.has(partner.input.path)) || !planned.has(input.path),
    );
  }
}
