import path from 'node:path';
import { keepFailures } from './report/keep.js';
import { readRecord, regressions, updateRecord } from './report/record.js';
import { formatFolder, formatRoute } from './report/summary.js';
import { tally } from './report/tally.js';
import type { Route } from './routes/route.js';
import { runRoute } from './routes/run-route.js';
import { prepareFolder } from './shaders/folder.js';
import { fixturesFolder, recordFile } from './tools/paths.js';

export interface CheckOptions {
  readonly routes: readonly Route[];
  readonly filter?: RegExp;
  readonly keep?: string;
  readonly record?: boolean;
  readonly causes: number;
}

/** Runs the routes on one folder and prints their results. Gives the reasons, if any, for the run to fail. */
export async function checkFolder(folder: string, options: CheckOptions): Promise<string[]> {
  const prepared = await prepareFolder(
    folder,
    options.filter,
    options.routes.map(({ from }) => from),
  );
  const { label, shaders, skipped } = prepared;
  console.log(`${formatFolder(prepared)}\n`);
  const routes = options.routes.filter(({ from }) => shaders[from].length > 0);
  if (routes.length === 0) return [`${label}: no shader to judge`];

  // A fixture that stops building would otherwise stop testing, unnoticed.
  const failures = folder === fixturesFolder ? skipped.map(({ name }) => `${label}: ${name} gives no module`) : [];
  // The record speaks of whole folders only.
  const recorded = options.filter ? undefined : (await readRecord(recordFile))[label];
  for (const route of routes) {
    const all = await runRoute(route, route.split?.(shaders[route.from]) ?? shaders[route.from]);
    const results = all.filter((result) => !route.exemption?.applies(result));
    console.log(formatRoute(route.name, results, options.causes));
    if (results.length < all.length)
      console.log(`  left out ${all.length - results.length} that ${route.exemption?.reason}`);
    console.log();
    if (options.keep) {
      await keepFailures(path.join(options.keep, path.basename(folder), route.name), route.extension, results);
    }
    const counts = tally(results);
    if (options.record) await updateRecord(recordFile, label, route.name, counts);
    else failures.push(...regressions(counts, recorded?.[route.name]).map((how) => `${label}, ${route.name}: ${how}`));
  }
  return failures;
}
