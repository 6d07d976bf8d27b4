import colors from 'picocolors';
import { outcomes, type Result } from '../routes/route.js';
import type { PreparedFolder } from '../shaders/shader.js';
import { commonestCauses } from './causes.js';
import { formatTable } from './table.js';
import { formatShare, groupBy, tally } from './tally.js';

const skippedFilesShown = 3;

export function formatFolder({ label, shaders, skipped }: PreparedFolder): string {
  const lines = skipped.slice(0, skippedFilesShown).map(({ name, reason }) => `  skipped ${name}: ${reason}`);
  if (skipped.length > skippedFilesShown) lines.push(`  skipped ${skipped.length - skippedFilesShown} more files`);
  const entryPoints = shaders.wgsl.flatMap((shader) => shader.entryPoints).length;
  const counts = [
    shaders.spirv.length > 0 && `${shaders.spirv.length} modules`,
    shaders.wgsl.length > 0 && `${shaders.wgsl.length} WGSL files with ${entryPoints} entry points`,
  ];
  return [colors.bold(`${label}: ${counts.filter(Boolean).join(', ') || 'no shaders'}`), ...lines.map(colors.dim)].join(
    '\n',
  );
}

/** The counts of one route, in all and for each subfolder, then the commonest causes of each bad outcome. */
export function formatRoute(name: string, results: readonly Result[], causeLimit: number): string {
  const subfolders = groupBy(results, ({ shader }) => /^[^/]*\//.exec(shader.name)?.[0] ?? './');
  const rows = [[name, ...outcomes], countRow('all', results)];
  if (subfolders.size > 1) for (const [subfolder, group] of subfolders) rows.push(countRow(subfolder, group));

  const lines = [formatTable(rows)];
  for (const outcome of outcomes.filter((outcome) => outcome !== 'valid')) {
    const paint = outcome === 'refused' ? colors.yellow : colors.red;
    const causes = commonestCauses(results.filter((result) => result.outcome === outcome));
    for (const { text, count, example } of causes.slice(0, causeLimit)) {
      lines.push(`${String(count).padStart(6)} ${paint(outcome)}  ${text}  ${colors.dim(`[${example}]`)}`);
    }
    if (causes.length > causeLimit) lines.push(colors.dim(`       and ${causes.length - causeLimit} rarer causes`));
  }
  return lines.join('\n');
}

function countRow(name: string, results: readonly Result[]): string[] {
  const counts = tally(results);
  return [`  ${name}`, ...outcomes.map((outcome) => formatShare(counts, outcome))];
}
