// Packs each package as publishing would, and has the linters of packages read the tarball.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import type { Package } from '../workspace.js';

export interface Tarball extends Package {
  file: string;
}

export async function pack(root: string, packages: readonly Package[], scratch: string): Promise<Tarball[]> {
  const filters = packages.map(({ name }) => `--filter=${name}`);
  const { stdout } = await execa({ cwd: root })`pnpm ${filters} pack --json --pack-destination ${scratch}`;
  const packed = JSON.parse(stdout) as { name: string; filename: string }[];
  return packages.map((each) => {
    const { filename } = packed.find(({ name }) => name === each.name) ?? assert.fail(`${each.name} is missing`);
    return { ...each, file: filename };
  });
}

export async function lintTarball({ file, exports = {} }: Tarball): Promise<void> {
  const { stdout: listing } = await execa({ lines: true })`tar -tzf ${file}`;
  const contents = listing.map((name) => path.posix.relative('package', name));
  const maps = contents.filter((name) => name.endsWith('.js')).map((name) => `${name}.map`);
  for (const name of ['README.md', 'LICENSE', ...maps]) assert(contents.includes(name), `${name} is missing`);
  const stray = contents.filter((name) => /\.test\.|\btesting\/|^src\//.test(name));
  assert(stray.length === 0, `${stray.join(', ')} should not be published`);

  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(file)).buffer } });
  assert(messages.length === 0, messages.map((message) => formatMessage(message, pkg)).join('\n'));

  // attw would take an exported schema for a module.
  const subpaths = Object.keys(exports).filter((subpath) => path.extname(subpath) === '');
  // The packages are ES modules, which `require` loads as they are. The installs check that.
  const attw = execa({ preferLocal: true, localDir: path.dirname(import.meta.dirname) });
  if (subpaths.length > 0) await attw`attw ${file} --profile esm-only --no-definitely-typed --entrypoints ${subpaths}`;
}
