import { readFile, writeFile } from 'node:fs/promises';
import { formatShare, shareOf, type Tally } from './tally.js';

/** Counts by folder label, then by route. */
export type Recorded = Record<string, Record<string, Tally | undefined> | undefined>;

export async function readRecord(file: string): Promise<Recorded> {
  return JSON.parse(await readFile(file, 'utf8'));
}

/** Replaces the counts of one route on one folder, and keeps all others. */
export async function updateRecord(file: string, label: string, route: string, counts: Tally): Promise<void> {
  const recorded = await readRecord(file);
  recorded[label] = { ...recorded[label], [route]: counts };
  await writeFile(file, `${JSON.stringify(recorded, null, 2)}\n`);
}

/** How `counts` is worse than the record. With no record, any refusal passes, but no invalid output and no crash. */
export function regressions(counts: Tally, recorded: Tally | undefined): string[] {
  const faults = ['invalid', 'crashed'] as const;
  if (!recorded) return faults.filter((fault) => counts[fault] > 0).map((fault) => `${counts[fault]} ${fault}`);
  const rose = faults.filter((fault) => shareOf(counts, fault) > shareOf(recorded, fault));
  const fell = shareOf(counts, 'valid') < shareOf(recorded, 'valid') ? (['valid'] as const) : [];
  return [...fell, ...rose].map(
    (outcome) => `${outcome} went from ${formatShare(recorded, outcome)} to ${formatShare(counts, outcome)}`,
  );
}
