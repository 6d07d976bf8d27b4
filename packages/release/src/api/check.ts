import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import readChangesets from '@changesets/read';
import { execa } from 'execa';
import type { Package } from '../workspace.js';
import { bumps, neededBump } from './bumps.js';
import type { Report } from './reports.js';

const reportFolder = 'packages/release/api';

export function saveReports(root: string, reports: readonly Report[]): void {
  const folder = path.join(root, reportFolder);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { name, text } of reports) writeFileSync(path.join(folder, name), text);
}

/** A message for each committed report that is missing, out of date or left over. */
export function findStaleReports(root: string, reports: readonly Report[]): string[] {
  const folder = path.join(root, reportFolder);
  const committed = new Map(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]));
  const current = new Map(reports.map(({ name, text }) => [name, text]));
  return [...new Set([...committed.keys(), ...current.keys()])]
    .filter((name) => committed.get(name) !== current.get(name))
    .map((name) => `${reportFolder}/${name} does not match the code; run 'pnpm api:update' and review the difference`);
}

/** A message for each API that has changed since its version was released, by more than the changesets say. */
export async function findMissingChangesets(root: string, reports: readonly Report[]): Promise<string[]> {
  const releases = (await readChangesets(root)).flatMap((changeset) => changeset.releases);
  const messages: string[] = [];
  for (const { owner, name, text } of reports) {
    const released = await releasedReport(root, owner, name);
    const needed = released === undefined ? 'none' : neededBump(released, text, owner.version);
    const enough: readonly string[] = bumps.slice(bumps.indexOf(needed));
    if (needed !== 'none' && !releases.some((each) => each.name === owner.name && enough.includes(each.type)))
      messages.push(
        `${name} has changed since ${owner.version}; run 'pnpm changeset' for a ${needed} of ${owner.name}`,
      );
  }
  return messages;
}

/** `changeset publish` tags each release. Undefined if there is no tag, and empty if the module is newer. */
async function releasedReport(root: string, owner: Package, name: string): Promise<string | undefined> {
  const git = execa({ cwd: root, reject: false });
  const tag = `refs/tags/${owner.name}@${owner.version}`;
  if ((await git`git rev-parse --verify ${tag}`).failed) return undefined;
  return (await git`git show ${tag}:${reportFolder}/${name}`).stdout;
}
