import { type Outcome, outcomes, type Result } from '../routes/route.js';

export type Tally = Record<Outcome, number>;

export function tally(results: readonly Result[]): Tally {
  const counts = { valid: 0, refused: 0, invalid: 0, crashed: 0 };
  for (const { outcome } of results) counts[outcome]++;
  return counts;
}

export function totalOf(counts: Tally): number {
  return outcomes.reduce((sum, outcome) => sum + counts[outcome], 0);
}

export function shareOf(counts: Tally, outcome: Outcome): number {
  return counts[outcome] / Math.max(totalOf(counts), 1);
}

export function formatShare(counts: Tally, outcome: Outcome): string {
  return `${counts[outcome]} (${(100 * shareOf(counts, outcome)).toFixed(1)}%)`;
}

/** The results that share a key, in order of first appearance. */
export function groupResults(results: readonly Result[], keyOf: (result: Result) => string): Map<string, Result[]> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const group = groups.get(keyOf(result));
    if (group) group.push(result);
    else groups.set(keyOf(result), [result]);
  }
  return groups;
}
