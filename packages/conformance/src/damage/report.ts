import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withoutParticulars } from '../report/causes.js';
import { formatTable } from '../report/table.js';
import { groupBy } from '../report/tally.js';
import type { Answer, Finding, Inputs } from './jobs.js';

const outcomes = ['read', 'invalid', 'unsupported', 'limit', 'option', 'fault'];

export function formatCounts(answers: readonly Answer[]): string {
  const entries = answers.flatMap(({ counts }) => Object.entries(counts));
  const rows = [...groupBy(entries, ([name]) => name)].map(([name, group]) => {
    const sum = (...keys: string[]): string =>
      String(group.flatMap(([, counts]) => keys.map((key) => counts[key] ?? 0)).reduce((a, b) => a + b));
    return [name, sum(...outcomes), ...outcomes.map((outcome) => sum(outcome)), sum('outputs')];
  });
  return formatTable([['', 'inputs', ...outcomes, 'outputs'], ...rows]);
}

/** One line for each cause, with its first input. */
export function formatFindings(findings: readonly Finding[], inputs: Inputs): string[] {
  return [...groupBy(findings, causeOf)].map(
    ([cause, [{ kind, index }, ...others]]) =>
      `${String(others.length + 1).padStart(6)}  ${cause}  (${inputs.nameAt(kind, index)})`,
  );
}

function causeOf({ step, message }: Finding): string {
  const lines = message.split('\n').filter((line) => !/validation errors/i.test(line));
  const line = lines.find((text) => /error\b/i.test(text)) ?? lines[0];
  return `${step}: ${withoutParticulars(line.replace(/^.*?\berror: /, ''))
    .replace(/\d+/g, 'N')
    .slice(0, 160)}`;
}

export async function keepFindings(folder: string, findings: readonly Finding[], inputs: Inputs): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, group] of groupBy(findings, ({ kind, index }) => `${kind}-${index}`)) {
    const { format, content } = inputs.inputAt(group[0].kind, group[0].index);
    await writeFile(path.join(folder, `${name}.${format}`), content);
    await writeFile(
      path.join(folder, `${name}.log`),
      group.map(({ step, message }) => `${step}: ${message}\n`).join(''),
    );
  }
}
