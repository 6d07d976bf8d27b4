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

/** The items that share a key, in order of first appearance. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
