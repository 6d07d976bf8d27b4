import type { Note } from '@shader/ir';
import { distance } from 'fastest-levenshtein';

const maxNameLength = 64;

/** A note that names the candidate nearest to a wrong name, if any is near. */
export function didYouMean(wrong: string, candidates: Iterable<string>): Note[] {
  let best: string | undefined;
  let bestDistance = Math.floor(Math.max(wrong.length, 3) / 3) + 1;
  for (const candidate of wrong.length > maxNameLength ? [] : candidates) {
    if (candidate === wrong || Math.abs(candidate.length - wrong.length) >= bestDistance) continue;
    const apart = distance(wrong.toLowerCase(), candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best === undefined ? [] : [{ message: `did you mean '${best}'?` }];
}
