import type { Input, Translate } from './route.js';

export interface Timing {
  readonly rounds: number;
  readonly warmUpMs: number;
  /** A turn repeats the whole set of modules until this much time has gone by. */
  readonly turnMs: number;
  readonly now: () => number;
}

export interface Comparison {
  /** Median speeds, in MB of input a second. */
  readonly ours: number;
  readonly peer: number;
  /** Our speed over the peer's in each round. */
  readonly ratio: { readonly median: number; readonly lowest: number; readonly highest: number };
}

/** The modules that `translate` makes something of. We write nothing for one without an entry point. */
export function translatable(translate: Translate, modules: readonly Input[]): Input[] {
  return modules.filter((input) => {
    try {
      return translate(input) !== '';
    } catch {
      return false;
    }
  });
}

/** Times both sides in turn, so that a change in the machine's speed falls on both alike. */
export function compare(ours: Translate, peer: Translate, modules: readonly Input[], timing: Timing): Comparison {
  const turn = (translate: Translate, ms: number): number => speedOf(translate, modules, ms, timing.now);
  turn(ours, timing.warmUpMs);
  turn(peer, timing.warmUpMs);
  const rounds = Array.from({ length: timing.rounds }, () => ({
    ours: turn(ours, timing.turnMs),
    peer: turn(peer, timing.turnMs),
  }));
  return {
    ours: median(rounds.map((round) => round.ours)),
    peer: median(rounds.map((round) => round.peer)),
    ratio: spreadOf(rounds.map((round) => round.ours / round.peer)),
  };
}

export const timeHeadings = ['ours ms', 'peer ms', 'ratio', 'range'];

/** The cells under `timeHeadings`, from the milliseconds of each round. */
export function compareTimes(rounds: readonly { ours: number; peer: number }[]): string[] {
  const times = [median(rounds.map(({ ours }) => ours)), median(rounds.map(({ peer }) => peer))];
  return [
    ...times.map((time) => time.toFixed(1)),
    ...ratioCells(spreadOf(rounds.map(({ ours, peer }) => peer / ours))),
  ];
}

export function ratioCells({ median, lowest, highest }: Comparison['ratio']): string[] {
  return [`${median.toFixed(2)}×`, `${lowest.toFixed(2)} to ${highest.toFixed(2)}`];
}

function spreadOf(ratios: readonly number[]): Comparison['ratio'] {
  return { median: median(ratios), lowest: Math.min(...ratios), highest: Math.max(...ratios) };
}

function speedOf(translate: Translate, modules: readonly Input[], minimumMs: number, now: () => number): number {
  const size = modules.reduce((sum, input) => sum + Buffer.byteLength(input), 0);
  const start = now();
  let bytesRead = 0;
  do {
    for (const input of modules) {
      const output = translate(input);
      if (typeof output === 'string') flatten(output);
    }
    bytesRead += size;
  } while (now() - start < minimumMs);
  return bytesRead / (now() - start) / 1000;
}

/**
 * V8 keeps a concatenated string as a tree until a character is read, and a caller would pay for the copy then. The
 * test on the character keeps the optimiser from dropping the read.
 */
function flatten(code: string): void {
  if (!(code.charCodeAt(code.length >> 1) > 0)) throw new Error('a compiler returned no text');
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
