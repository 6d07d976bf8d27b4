import type { Result } from '../routes/route.js';
import { groupBy } from './tally.js';

export interface Cause {
  readonly text: string;
  readonly count: number;
  /** The smallest shader that shows it. */
  readonly example: string;
}

export function causeOf({ outcome, message }: Result): string {
  // A judge's log may open with warnings, and DXC reports a failed validation before its reason.
  const lines = message.split('\n').filter((line) => line.trim() !== '' && !/validation errors/i.test(line));
  const line = (outcome === 'invalid' ? lines.find((text) => /\berror\b/.test(text)) : undefined) ?? lines[0] ?? '';
  return withoutParticulars(outcome === 'invalid' ? line.replace(/^.*?\berror\b:?/, '') : line);
}

/** A message without what varies from shader to shader: places, ids and quoted names. */
export function withoutParticulars(message: string): string {
  return message
    .replace(/ \(at .*\)$/, '')
    .replace(/'[^']*'/g, "'…'")
    .replace(/(%|\b(?:id|word|offset|line|location|binding|set) )\d+/g, '$1N')
    .trim();
}

export function commonestCauses(results: readonly Result[]): Cause[] {
  const causes = [...groupBy(results, causeOf)].map(([text, group]) => {
    const smallest = group.reduce((a, b) => (b.shader.bytes.length < a.shader.bytes.length ? b : a));
    return { text, count: group.length, example: smallest.shader.name };
  });
  return causes.sort((a, b) => b.count - a.count);
}
