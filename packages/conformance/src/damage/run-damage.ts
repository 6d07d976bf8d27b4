import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { serialize } from 'node:v8';
import colors from 'picocolors';
import { type Host, runInHosts } from '../judges/host-process.js';
import { prepareFolder } from '../shaders/folder.js';
import { distFolder } from '../tools/paths.js';
import { SetupError } from '../tools/run.js';
import { checkOutputs, type Sampled } from './checkers.js';
import type { Input } from './input.js';
import { type Answer, type Finding, Inputs, type Job, type Kind } from './jobs.js';
import { oversizedInputs } from './oversized.js';
import { formatCounts, formatFindings, keepFindings } from './report.js';
import { formsOf } from './seeds.js';

export interface DamageOptions {
  readonly count: number;
  readonly seed: number;
  readonly sample: number;
  readonly oversized?: boolean;
  readonly filter?: RegExp;
  readonly keep?: string;
}

const maxSeedBytes = 8000;
const maxShaders = 2000;
/** One input with hostile names goes with so many damaged ones. */
const renamedInterval = 100;
const batchSize = 500;

/** Tries the inputs, and prints what became of them. Says whether there was no fault. */
export async function runDamage(folders: readonly string[], options: DamageOptions): Promise<boolean> {
  const { count, seed, sample, keep } = options;
  const shaders = await readShaders(folders, options.filter);
  const seeds = shaders.flatMap(formsOf);
  if (seeds.length === 0) throw new SetupError(`there is no shader under ${maxSeedBytes} bytes to damage`);
  console.log(`${colors.bold(`${count} damaged inputs from ${shaders.length} shaders, seed ${seed}`)}\n`);

  const renamedCount = Math.ceil(count / renamedInterval);
  const jobs = [...jobsOf('damaged', 0, count, batchSize), ...jobsOf('renamed', 0, renamedCount, batchSize)];
  if (options.oversized) jobs.push(...jobsOf('oversized', 0, oversizedInputs().length, 1));
  const answers = await runJobs(jobs, seeds, seed);
  const slowest = answers.reduce((most, { slowestSeconds }) => Math.max(most, slowestSeconds), 0);
  console.log(`${formatCounts(answers)}\n\nthe slowest input took ${slowest.toFixed(2)} s`);

  const findings = answers.flatMap((answer) => answer.findings);
  const inputs = new Inputs(seeds, seed);
  const sampled = [
    ...sampleOutputs(inputs, 'damaged', count, sample, findings),
    ...sampleOutputs(inputs, 'renamed', renamedCount, sample / 4, findings),
  ];
  for (const result of await checkOutputs(sampled)) {
    console.log(`${result.checker} accepts ${result.outputCount - result.findings.length} of ${result.outputCount}`);
    findings.push(...result.findings);
  }

  if (findings.length === 0) return true;
  console.error(`\n${colors.red('failed:')} ${findings.length} faults\n${formatFindings(findings, inputs).join('\n')}`);
  if (keep) await keepFindings(keep, findings, inputs);
  return false;
}

/** An even share of each folder's small shaders. */
async function readShaders(folders: readonly string[], filter: RegExp | undefined): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const folder of folders) {
    for (const shaders of Object.values((await prepareFolder(folder, filter)).shaders)) {
      const small = shaders.filter(({ bytes }) => bytes.length < maxSeedBytes);
      const interval = Math.ceil(small.length / (maxShaders / 2));
      for (const { bytes, wgsl } of small.filter((_, index) => index % interval === 0)) {
        inputs.push(wgsl ? { format: 'wgsl', content: wgsl.text } : { format: 'spv', content: bytes });
      }
    }
  }
  return inputs;
}

function jobsOf(kind: Kind, first: number, end: number, size: number): Job[] {
  const jobs: Job[] = [];
  for (let start = first; start < end; start += size) jobs.push({ kind, start, end: Math.min(start + size, end) });
  return jobs;
}

/** A batch that takes its host down is run again input by input, to find the one at fault. */
async function runJobs(jobs: readonly Job[], seeds: readonly Input[], seed: number): Promise<Answer[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), 'shader-damage-'));
  const seedsFile = path.join(scratch, 'seeds');
  const again: Job[] = [];
  const script = path.join(distFolder, 'damage-host.js');
  const host: Host<Job, Answer> = {
    name: 'the compiler',
    environment: process.env,
    timeoutSeconds: 120,
    commandLine: (...files) => [process.execPath, '--max-old-space-size=1024', script, seedsFile, `${seed}`, ...files],
    answerForLost({ kind, start, end }, fate) {
      if (end === start + 1) {
        const finding = { kind, index: start, step: 'the process', message: fate };
        return { counts: { [kind]: { fault: 1 } }, findings: [finding], slowestSeconds: 0 };
      }
      again.push(...jobsOf(kind, start, end, 1));
      return { counts: {}, findings: [], slowestSeconds: 0 };
    },
  };
  try {
    await writeFile(seedsFile, serialize(seeds));
    const answers = await runInHosts(host, jobs, 1);
    return answers.concat(await runInHosts(host, again, 1));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** The outputs of the first inputs that are read. This process can make them, since they did a host no harm. */
function sampleOutputs(inputs: Inputs, kind: Kind, end: number, wanted: number, faults: readonly Finding[]): Sampled[] {
  const faulty = new Set(faults.filter((finding) => finding.kind === kind).map(({ index }) => index));
  const sampled: Sampled[] = [];
  for (let index = 0, found = 0; index < end && found < wanted; index++) {
    const written = faulty.has(index) ? [] : inputs.try(kind, index).trial.written;
    if (written.length > 0) found++;
    for (const each of written) sampled.push({ ...each, kind, index });
  }
  return sampled;
}
