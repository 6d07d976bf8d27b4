import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { SetupError } from '../tools/run.js';
import { parseHeader } from './case/header.js';
import { NotationError } from './case/values.js';
import type { ExecutionRoute, Program, Source } from './program.js';
import { formatCounts, formatFailure, formatFailures, keepResults } from './report.js';
import { type CaseResult, isFailure, runReference, runTranslated } from './results.js';
import { sources } from './sources/index.js';

export interface RunOptions {
  readonly routes: readonly ExecutionRoute[];
  readonly filter?: RegExp;
  readonly keep?: string;
}

/** Runs the cases of a folder on their reference and on the routes, and prints the results. Says whether all passed. */
export async function runCases(folder: string, { routes, filter, keep }: RunOptions): Promise<boolean> {
  const failures: string[] = [];
  const resultsByRoute = new Map<string, CaseResult[]>();
  for (const source of sources) {
    const files = (await glob(source.pattern, { cwd: folder })).sort().filter((file) => filter?.test(file) ?? true);
    if (files.length === 0) continue;
    const programs = await loadPrograms(source, folder, files, failures);
    resultsByRoute.set(source.name, await runReference(source, programs));
  }
  if (resultsByRoute.size === 0)
    throw new SetupError(`${folder} holds no case${filter ? ` that matches ${filter}` : ''}`);

  // A case that fails on its reference is itself at fault, and says nothing about a route.
  const sound = [...resultsByRoute.values()].flat().filter((result) => !isFailure(result));
  const programs = sound.map(({ program }) => program);
  for (const route of routes) resultsByRoute.set(route.name, await runTranslated(route, programs));

  if (keep) for (const [route, results] of resultsByRoute) await keepResults(path.join(keep, route), results);
  failures.push(...formatFailures(resultsByRoute));
  console.log([...failures, formatCounts(resultsByRoute)].join('\n\n'));
  return failures.length === 0;
}

/** A file that does not build, or whose header is ill-formed, adds to `failures`. */
async function loadPrograms(source: Source, folder: string, files: string[], failures: string[]): Promise<Program[]> {
  const programs: Program[] = [];
  for (const [index, build] of (await source.build(folder, files)).entries()) {
    const file = files[index];
    if ('failure' in build) {
      failures.push(formatFailure(`${file}: does not build`, build.failure));
      continue;
    }
    try {
      const header = parseHeader(await readFile(path.join(folder, file), 'utf8'));
      programs.push(...build.map((form) => ({ ...form, header })));
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      failures.push(formatFailure(`${file}: bad header`, error.message));
    }
  }
  return programs;
}
