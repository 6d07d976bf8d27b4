import { ShaderError } from '@shader/ir';
import { CommanderError } from 'commander';
import { parseArguments } from './arguments.js';
import { runBatch } from './batch.js';
import { ExitStatus, type Host } from './host.js';
import { planJobs, standardOutput } from './plan.js';
import { Reporter } from './reporter.js';
import { watchInputs } from './watch.js';

/** Runs the command with these arguments. */
export async function run(args: readonly string[], host: Host): Promise<ExitStatus> {
  const reporter = new Reporter(host);
  try {
    const call = parseArguments(args, host, (mistake) => reporter.say('error', mistake));
    const jobs = planJobs(call, host.directory);
    if (call.to.isBinary && host.stdout.isTTY && jobs[0].output === standardOutput) {
      throw new ShaderError('option', 'the output is binary; name a file with -o, or redirect it');
    }
    return await (call.isWatching ? watchInputs(call, host) : runBatch(jobs, call, host));
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitStatus.Success : ExitStatus.BadCall;
    return reporter.failure(error);
  }
}
