// The least step of version that a change to a report calls for.

export const bumps = ['none', 'patch', 'minor', 'major'] as const;
export type Bump = (typeof bumps)[number];

/** A report that only gains lines adds to the API. One that loses or alters a line may break its users. */
export function neededBump(released: string, current: string, version: string): Bump {
  const [before, after] = [declarations(released), declarations(current)];
  const isKept = [...before].every((line) => after.has(line));
  if (isKept) return after.size === before.size ? 'none' : 'minor';
  // Before 1.0, a caret range ends at the next minor version.
  return version.startsWith('0.') ? 'minor' : 'major';
}

/** Each line, with a member under the head of its declaration. */
function declarations(report: string): Set<string> {
  let head = '';
  const lines = report.split('\n').filter((line) => /\w/.test(line) && !line.startsWith('import '));
  return new Set(lines.map((line) => (line.startsWith(' ') ? head + line.replace(/,$/, '') : (head = line))));
}
