import type { Call } from './arguments.js';
import { readInput, writeOutput } from './files.js';
import { ExitStatus, type Host } from './host.js';
import { decodeText, formatOf, inputFormats, type Shader } from './input-formats.js';
import type { Job } from './plan.js';
import { Reporter, type Subject } from './reporter.js';

export interface Outcome {
  readonly status: ExitStatus;
  /** For standard error. */
  readonly messages: string;
}

/** Reads, translates and writes one input. */
export async function runJob(job: Job, call: Call, host: Host): Promise<Outcome> {
  let messages = '';
  const reporter = new Reporter({ hasColors: host.hasColors, stderr: { write: (text) => (messages += text) } });
  const status = await translate(job, call, host, reporter);
  return { status, messages };
}

async function translate({ input, output }: Job, call: Call, host: Host, reporter: Reporter): Promise<ExitStatus> {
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
    if (output) writeOutput(output, translation.code, host);
    reporter.success(translation, subject);
    return ExitStatus.Success;
  } catch (error) {
    return reporter.failure(error, subject);
  }
}
