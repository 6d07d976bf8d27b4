import { pairFills, type PairTarget } from '@shader/compiler';
import { checkSharedBindings, type LinkOptions, linkStages, type Module } from '@shader/ir';
import type { Call } from './arguments.js';
import { readInput, writeOutput } from './files.js';
import { ExitStatus, type Host } from './host.js';
import { decodeText, formatOf, inputFormats, type Shader } from './input-formats.js';
import { moduleOf, type Translation } from './output-formats.js';
import type { File, Job } from './plan.js';
import { Reporter, type Subject } from './reporter.js';
import { attachSourceMap, mapFileOf } from './source-maps.js';

export interface Outcome {
  readonly status: ExitStatus;
  /** For standard error. */
  readonly messages: string;
}

/** Reads, translates and writes one input, or one pair of stages. */
export async function runJob(job: Job, call: Call, host: Host): Promise<Outcome> {
  let messages = '';
  const reporter = new Reporter({ hasColors: host.hasColors, stderr: { write: (text) => (messages += text) } });
  const status = await new Translator(call, host, reporter).run(job);
  return { status, messages };
}

interface LoadedStage extends Job {
  readonly module: Module;
  readonly subject: Subject;
}

class Translator {
  /** The input that a failure would be about. */
  private subject: Subject = {};

  constructor(
    private readonly call: Call,
    private readonly host: Host,
    private readonly reporter: Reporter,
  ) {}

  async run(job: Job): Promise<ExitStatus> {
    const { to, options } = this.call;
    try {
      if (job.partner) await this.translatePair(job, job.partner);
      else await this.deliver(to.translate(await this.load(job.input), options), job.output);
      return ExitStatus.Success;
    } catch (error) {
      return this.reporter.failure(error, this.subject);
    }
  }

  private async load(input: File): Promise<Shader> {
    const { from, languageExtensions } = this.call;
    const subject: Subject = (this.subject = {});
    const bytes = await readInput(input, this.host);
    subject.file = input.name;
    const format = inputFormats[formatOf(input.name, bytes, from)];
    if ('decode' in format) return format.decode(bytes);
    subject.source = decodeText(bytes);
    return format.parse(subject.source, { file: input.name, languageExtensions });
  }

  private async deliver(translation: Translation, output: File | undefined): Promise<void> {
    const { host, subject } = this;
    const { code, origins } = translation;
    if (output && origins) {
      const mapped = await attachSourceMap({ code: code as string, origins }, subject, output, host.directory);
      if (mapped.map) writeOutput(mapFileOf(output), mapped.map, host);
      writeOutput(output, mapped.code, host);
    } else if (output) writeOutput(output, code, host);
    this.reporter.success(translation, subject);
  }

  /** The steps of `compilePair`, taken one by one so that each message names its own file. */
  private async translatePair(first: Job, second: Job): Promise<void> {
    const { to, target, options, link } = this.call;
    const [vertex, fragment] = await this.loadStages(first, second);
    this.subject = fragment.subject;
    const fill = pairFills[target as PairTarget];
    const linkOptions: LinkOptions = { ...link, overrides: options.overrides, fill };
    const stages = linkStages({ vertex: vertex.module, fragment: fragment.module }, linkOptions);
    const [ofVertex, ofFragment] = [stages.vertex, stages.fragment].map((stage, index) => {
      this.subject = [vertex, fragment][index].subject;
      return { bindings: [], ...to.translate(stage.module, { ...options, ...stage.options }) };
    });
    if (target !== 'hlsl') checkSharedBindings(stages, { vertex: ofVertex, fragment: ofFragment });
    this.subject = vertex.subject;
    // The fragment stage repeats the warnings of a file that holds both.
    const known = vertex.module === fragment.module ? vertex.module.warnings : [];
    await this.deliver(ofVertex, vertex.output);
    this.subject = fragment.subject;
    await this.deliver({ ...ofFragment, warnings: ofFragment.warnings?.slice(known.length) }, fragment.output);
  }

  /** The vertex stage first, in whichever order the files are given. */
  private async loadStages(...jobs: [Job, Job]): Promise<LoadedStage[]> {
    const stages: LoadedStage[] = [];
    for (const job of jobs) {
      const loaded = stages.find(({ input }) => input.path === job.input.path);
      const module = loaded?.module ?? moduleOf(await this.load(job.input));
      stages.push({ ...job, module, subject: this.subject });
    }
    const has = ({ module }: LoadedStage, stage: string): boolean =>
      module.entryPoints.some((each) => each.stage === stage);
    const [first, second] = stages;
    return has(first, 'vertex') && has(second, 'fragment') ? stages : [second, first];
  }
}
