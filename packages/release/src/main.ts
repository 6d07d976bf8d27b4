import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { findMissingChangesets, findStaleReports, saveReports } from './api/check.js';
import { makeReports } from './api/reports.js';
import { checkTarballs } from './tarballs/check.js';
import { publishedPackages } from './workspace.js';

const root = path.join(import.meta.dirname, '../../..');
const packages = publishedPackages(root);

/** Gives a check an empty folder outside the checkout, and prints its failures. */
async function run(check: (scratch: string) => Promise<string[]>): Promise<void> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'shader-release-'));
  try {
    const failures = await check(scratch);
    for (const failure of failures) console.error(`failed: ${failure}`);
    if (failures.length > 0) process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function checkApi(scratch: string, update: boolean): Promise<string[]> {
  const reports = makeReports(packages, scratch);
  if (update) saveReports(root, reports);
  console.log(`${update ? 'wrote' : 'compared'} ${reports.length} API reports`);
  return [...findStaleReports(root, reports), ...(await findMissingChangesets(root, reports))];
}

const program = new Command('release');
program
  .command('api')
  .description('Compares each public API with its committed report, and each report with the last release.')
  .option('--update', 'write the reports first', false)
  .action(({ update }: { update: boolean }) => run((scratch) => checkApi(scratch, update)));
program
  .command('tarballs')
  .description('Packs and lints the packages, and installs them with npm into empty folders.')
  .action(() => run((scratch) => checkTarballs(root, packages, scratch)));
await program.parseAsync();
