import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { escapeControls } from '@shader/ir';
import colors from 'picocolors';
import { withoutParticulars } from '../report/causes.js';
import { formatTable } from '../report/table.js';
import { groupBy } from '../report/tally.js';
import { agreements, type Comparison, type EditOutcome, faults, setAside } from './compare.js';
import type { Edit } from './edit.js';

const outcomes = [...agreements, ...faults, ...setAside];

/** How much of the line is shown on each side of an edit. */
const contextLength = 50;

/** All that is kept of a run: the agreements are too many to hold on to. */
export class EditTally {
  readonly disagreements: Comparison[] = [];
  private readonly counts = new Map<string, number>();
  private readonly kinds = new Set<string>();

  add(comparison: Comparison): void {
    const { edit, outcome } = comparison;
    this.kinds.add(edit.kind);
    for (const key of [`all/${outcome}`, `${edit.kind}/${outcome}`])
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    if (!agreements.some((agreement) => agreement === outcome)) this.disagreements.push(comparison);
  }

  count(wanted: readonly EditOutcome[], kind = 'all'): number {
    return wanted.reduce((sum, outcome) => sum + (this.counts.get(`${kind}/${outcome}`) ?? 0), 0);
  }

  agreedShare(): number {
    return this.count(agreements) / Math.max(this.count([...agreements, ...faults]), 1);
  }

  format(): string {
    const rows = ['all', ...[...this.kinds].sort()].map((kind) => [
      kind,
      ...outcomes.map((outcome) => String(this.count([outcome], kind))),
    ]);
    return formatTable([['', ...outcomes], ...rows]);
  }
}

/** The commonest causes of each outcome, each with the edit of its smallest file. Every departure is listed. */
export function formatCauses(comparisons: readonly Comparison[], limit: number): string[] {
  return outcomes.flatMap((outcome) => {
    const members = comparisons.filter((comparison) => comparison.outcome === outcome);
    const causes = [...groupBy(members, causeOf)].sort(([, a], [, b]) => b.length - a.length);
    const shown = outcome === 'Tint departs' ? causes : causes.slice(0, limit);
    const paint = faults.some((fault) => fault === outcome) ? colors.red : colors.yellow;
    const lines = shown.map(([cause, group]) => {
      const { edit } = group.reduce((a, b) => (b.edit.text.length < a.edit.text.length ? b : a));
      return `${String(group.length).padStart(6)} ${paint(outcome)}  ${cause}\n         ${colors.dim(describe(edit))}`;
    });
    const rest = causes.length - shown.length;
    return rest > 0 ? [...lines, colors.dim(`       and ${rest} rarer causes`)] : lines;
  });
}

function causeOf({ outcome, message }: Comparison): string {
  if (outcome === 'Tint departs') return message;
  return withoutParticulars(message.split('\n')[0]).replace(/(?<!\w)-?\d[\w.+-]*/g, 'N');
}

/** The place of an edit and its line, as in `a.wgsl:3  let x: ⟦i32 → f32⟧ = 1i;`. */
function describe({ file, token, replacement }: Edit): string {
  const before = file.text.slice(0, token.start).split('\n');
  const [after] = file.text.slice(token.start + token.text.length).split('\n', 1);
  const lead = before[before.length - 1].trimStart().slice(-contextLength);
  const line = `${lead}⟦${token.text} → ${replacement}⟧${after.slice(0, contextLength).trimEnd()}`;
  return escapeControls(`${file.name}:${before.length}  ${line}`);
}

/** Writes each edited file and its message under `folder/<outcome>/`. */
export async function keepDisagreements(folder: string, comparisons: readonly Comparison[]): Promise<void> {
  for (const [index, { edit, outcome, message }] of comparisons.entries()) {
    const file = path.join(folder, outcome.toLowerCase().replaceAll(' ', '-'), `${index}.wgsl`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, edit.text);
    await writeFile(`${file}.log`, `${describe(edit)}\n${message.trimEnd()}\n`);
  }
}
