import path from 'node:path';
import pMap from 'p-map';
import type { Package } from '../workspace.js';
import { installEverything, installFromGit, installTwoStages } from './installs.js';
import { lintTarball, pack } from './pack.js';

type Check = [name: string, run: () => Promise<void>];

/** Runs every check on the packed packages, and gives the names of those that fail. */
export async function checkTarballs(root: string, packages: readonly Package[], scratch: string): Promise<string[]> {
  const tarballs = await pack(root, packages, scratch);
  const checks: Check[] = [
    // The slowest comes first, so that the rest run beside it.
    ['install from git', () => installFromGit(root, path.join(scratch, 'git'))],
    ['install every tarball', () => installEverything(root, tarballs, path.join(scratch, 'all'))],
    ['install ir-binary and writer-hlsl', () => installTwoStages(root, tarballs, path.join(scratch, 'engine'))],
    ...tarballs.map((tarball): Check => [`lint ${tarball.name}`, () => lintTarball(tarball)]),
  ];
  return (await pMap(checks, attempt, { concurrency: 2 })).flat();
}

async function attempt([name, run]: Check): Promise<string[]> {
  const start = performance.now();
  try {
    await run();
    console.log(`passed: ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    return [];
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return [name];
  }
}
