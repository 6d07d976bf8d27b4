import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { formatFailure } from '../execution/report.js';
import { withoutParticulars } from '../report/causes.js';
import { formatTable } from '../report/table.js';
import { groupBy } from '../report/tally.js';
import { picturesFolder } from '../tools/paths.js';
import { SetupError } from '../tools/run.js';
import { drawOriginals } from './originals.js';
import { overloadSubjects } from './overloads/index.js';
import type { PictureRoute } from './picture.js';
import { plantFaults } from './planted.js';
import { drawTranslated, failures, gaps, outcomes, type PictureOutcome, type PictureResult } from './results.js';
import { findSubjects } from './subjects.js';

export interface PictureOptions {
  readonly routes: readonly PictureRoute[];
  readonly seed: number;
  readonly filter?: RegExp;
  readonly keep?: string;
}

/**
 * Draws the fragment shaders of a folder, or else the project's cases and the texture overloads, as they are and on
 * each route. Prints the results, and says whether all passed.
 */
export async function runPictures(
  folder: string | undefined,
  { routes, seed, filter, keep }: PictureOptions,
): Promise<boolean> {
  const isOwn = folder === undefined;
  const { subjects, skipped } = await findSubjects(folder ?? picturesFolder, isOwn, filter);
  if (isOwn) subjects.push(...(await overloadSubjects()).filter(({ name }) => filter?.test(name) ?? true));
  if (subjects.length === 0)
    throw new SetupError(`there is no fragment shader${filter ? ` that matches ${filter}` : ''}`);

  const { drawn, results } = await drawOriginals(subjects, seed);
  const resultsByRoute = new Map([['original', results]]);
  if (isOwn) drawn.push(...plantFaults(drawn));
  for (const route of routes) resultsByRoute.set(route.name, await drawTranslated(route, drawn));

  const failing: readonly PictureOutcome[] = isOwn ? [...gaps, ...failures] : failures;
  const failed = isOwn ? skipped.map(({ name, reason }) => formatFailure(`${name}: does not build`, reason)) : [];
  for (const [route, results] of resultsByRoute) {
    if (keep) await keepResults(path.join(keep, route), results);
    for (const { name, outcome, message } of results)
      if (failing.includes(outcome)) failed.push(formatFailure(`${name}: ${outcome} (${route})`, message));
  }
  const causes = isOwn ? [] : [...resultsByRoute].flatMap(([route, results]) => formatCauses(route, results));
  console.log([causes.join('\n'), ...failed.sort(), formatCounts(resultsByRoute)].filter(Boolean).join('\n\n'));
  if (drawn.length === 0) console.error('No picture could be compared.');
  return failed.length === 0 && drawn.length > 0;
}

/** Why pictures were not compared. */
function formatCauses(route: string, results: readonly PictureResult[]): string[] {
  const left = results.filter(({ outcome }) => outcome === 'refused' || outcome === 'not run');
  const groups = groupBy(left, ({ outcome, message }) => `${outcome}: ${withoutParticulars(message.split('\n')[0])}`);
  return [...groups].map(([cause, group]) => `${route}: ${group.length} ${cause} (such as ${group[0].name})`);
}

function formatCounts(resultsByRoute: ReadonlyMap<string, readonly PictureResult[]>): string {
  const rows = [...resultsByRoute].map(([route, results]) => [
    route,
    ...outcomes.map((outcome) => String(results.filter((result) => result.outcome === outcome).length)),
  ]);
  return formatTable([['', ...outcomes], ...rows]);
}

async function keepResults(folder: string, results: readonly PictureResult[]): Promise<void> {
  for (const { name, outcome, message, files } of results) {
    const stem = path.join(folder, outcome.replace(' ', '-'), name);
    await mkdir(path.dirname(stem), { recursive: true });
    if (message) await writeFile(`${stem}.log`, `${message.trimEnd()}\n`);
    for (const [extension, contents] of Object.entries(files)) await writeFile(`${stem}.${extension}`, contents);
  }
}
