import { ShaderError } from '@shader/ir';
import { CommanderError } from 'commander';
import { type Call, parseArguments } from './arguments.js';
import { readInput, writeOutput } from './files.js';
import { ExitStatus, type Host } from './host.js';
import { decodeText, formatOf, inputFormats, type Shader } from './input-formats.js';
import { type Job, planJobs, standardOutput } from './plan.js';
import { Reporter, type Subject } from './reporter.js';

/** Runs the command with these arguments. */
export async function run(args: readonly string[], host: Host): Promise<ExitStatus> {
  const reporter = new Reporter(host);
  try {
    const call = parseArguments(args, host, (mistake) => reporter.say('error', mistake));
    const statuses: ExitStatus[] = [];
    const jobs = planJobs(call, host.directory);
    if (call.to.isBinary && host.stdout.isTTY && jobs[0].output === standardOutput) {
      throw new ShaderError('option', 'the output is binary; name a file with -o, or redirect it');
    }
    for (const job of jobs) statuses.push(await runJob(job, call, host, reporter));
    const failures = statuses.filter((status) => status !== ExitStatus.Success).length;
    if (failures > 0 && statuses.length > 1) reporter.say('error', `${failures} of ${statuses.length} files failed`);
    return statuses.reduce((worst, status) => Math.max(worst, status));
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitStatus.Success : ExitStatus.BadCall;
    return reporter.failure(error);
  }
}

async function runJob({ input, output }: Job, call: Call, host: Host, reporter: Reporter): Promise<ExitStatus> {
  const subject: Subject = {};
  try {
    const bytes = await readInput(input, host);
    subject.file = input.name;
    const format = inputFormats[formatOf(input.name, bytes, call.from)];
    let shader: Shader;
    if ('decode' in format) shader = format.decode(bytes);
    else {
      subject.source = decodeText(bytes);
      shader = format.parse(subject.source, { file: input.name, languageExtensions: call.languageExtensions });
    }
    const translation = call.to.translate(shader, call.options);
    if (output) await writeOutput(output, translation.code, host);
    reporter.success(translation, subject);
    return ExitStatus.Success;
  } catch (error) {
    return reporter.failure(error, subject);
  }
}
