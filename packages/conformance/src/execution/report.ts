import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import colors from 'picocolors';
import { formatTable } from '../report/table.js';
import { type CaseResult, failures, isFailure, passes } from './results.js';

const linesShown = 6;

export function formatFailure(heading: string, message: string): string {
  const lines = message.trim().split('\n');
  const rest = lines.length > linesShown ? [colors.dim(`and ${lines.length - linesShown} more lines`)] : [];
  return [`${colors.red('failed:')} ${heading}`, ...lines.slice(0, linesShown), ...rest].join('\n    ');
}

/** Each failure once, with all the routes on which it is the same. */
export function formatFailures(resultsByRoute: ReadonlyMap<string, readonly CaseResult[]>): string[] {
  const groups = new Map<string, { result: CaseResult; routes: string[] }>();
  for (const [route, results] of resultsByRoute) {
    for (const result of results.filter(isFailure)) {
      const key = [result.program.name, result.outcome, result.message].join('\n');
      groups.set(key, { result, routes: [...(groups.get(key)?.routes ?? []), route] });
    }
  }
  return [...groups]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, { result, routes }]) =>
      formatFailure(`${result.program.name}: ${result.outcome} (${routes.join(', ')})`, result.message),
    );
}

export function formatCounts(resultsByRoute: ReadonlyMap<string, readonly Pick<CaseResult, 'outcome'>[]>): string {
  const outcomes = [...passes, ...failures];
  const rows = [...resultsByRoute].map(([route, results]) => [
    route,
    ...outcomes.map((outcome) => String(results.filter((result) => result.outcome === outcome).length)),
  ]);
  return formatTable([['', ...outcomes], ...rows]);
}

/** Writes the input, the output and any message of each program under `folder/<outcome>/`. */
export async function keepResults(folder: string, results: readonly CaseResult[]): Promise<void> {
  for (const { program, outcome, message, files } of results) {
    const input = path.join(folder, outcome.replace(' ', '-'), program.name);
    await mkdir(path.dirname(input), { recursive: true });
    await writeFile(input, program.input);
    if (message) await writeFile(`${input}.log`, `${message.trimEnd()}\n`);
    for (const [extension, contents] of Object.entries(files)) await writeFile(`${input}.${extension}`, contents);
  }
}
