// The work of a run, cut into jobs that can go to a child process and come back as JSON.
import { Random } from '../edits/random.js';
import { Damager } from './damager.js';
import { type Input, readInput } from './input.js';
import { tryNames } from './names.js';
import { oversizedInputs } from './oversized.js';
import { type Fault, runTrial, type Trial } from './trial.js';

export type Kind = 'damaged' | 'renamed' | 'oversized';

/** The inputs of one kind whose numbers are from `start` up to `end`. */
export interface Job {
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
}

export interface Finding extends Fault {
  readonly kind: Kind;
  readonly index: number;
}

export interface Answer {
  /** For each format or kind, how many inputs had each outcome. */
  readonly counts: Record<string, Record<string, number>>;
  readonly findings: Finding[];
  slowestSeconds: number;
}

/** To read every output back would double the time of a run. This is prime, so all formats and variants get a turn. */
const rereadInterval = 7;

export class Inputs {
  private readonly damager: Damager;
  private readonly oversized = oversizedInputs();
  private readonly stored: readonly Input[];

  constructor(
    seeds: readonly Input[],
    private readonly seed: number,
  ) {
    this.damager = new Damager(seeds, seed);
    this.stored = seeds.filter(({ format }) => format === 'sir');
  }

  inputAt(kind: Kind, index: number): Input {
    if (kind === 'renamed') return this.try(kind, index).input;
    return kind === 'damaged' ? this.damager.inputAt(index) : this.oversized[index].make();
  }

  nameAt(kind: Kind, index: number): string {
    return kind === 'oversized' ? this.oversized[index].name : `${kind} ${index}`;
  }

  try(kind: Kind, index: number): { input: Input; trial: Trial } {
    if (kind === 'renamed') {
      const random = new Random(this.seed + index);
      return tryNames(readInput(random.pick(this.stored)), index, random);
    }
    const input = this.inputAt(kind, index);
    if (kind === 'oversized') return { input, trial: runTrial(input, 0, true) };
    return { input, trial: runTrial(input, index, index % rereadInterval === 0) };
  }

  run({ kind, start, end }: Job): Answer {
    const answer: Answer = { counts: {}, findings: [], slowestSeconds: 0 };
    for (let index = start; index < end; index++) {
      const { input, trial } = this.try(kind, index);
      const counts = (answer.counts[kind === 'damaged' ? input.format : kind] ??= {});
      const outcome = trial.faults.length > 0 ? 'fault' : (trial.refusal ?? 'read');
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      counts.outputs = (counts.outputs ?? 0) + trial.written.length;
      answer.slowestSeconds = Math.max(answer.slowestSeconds, trial.seconds);
      for (const fault of trial.faults) answer.findings.push({ ...fault, kind, index });
    }
    return answer;
  }
}
