// Installs with npm into empty folders, as users do, and uses what arrives.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import type { Tarball } from './pack.js';

const hlslOfExample = /cbuffer light : register\(b0, space0\)[^]*SV_Target0/;

/** All tarballs: the command works, each module loads both ways, and nothing is installed twice. */
export async function installEverything(root: string, tarballs: readonly Tarball[], folder: string): Promise<void> {
  await install(
    folder,
    tarballs.map(({ file }) => file),
  );
  await checkCommand(root, folder);
  const specifiers = tarballs.flatMap(({ modules }) => modules.map(({ specifier }) => specifier));
  cpSync(path.join(root, 'packages/release/fixtures/load.cjs'), path.join(folder, 'load.cjs'));
  await execa({ cwd: folder })`node load.cjs ${specifiers}`;
  const { packages } = JSON.parse(readFileSync(path.join(folder, 'package-lock.json'), 'utf8')) as { packages: object };
  assert.deepEqual(
    Object.keys(packages).filter((place) => place.includes('/node_modules/@shader/')),
    [],
  );
}

/** The last commit, as `npm install git+…` builds it. */
export async function installFromGit(root: string, folder: string): Promise<void> {
  const { stdout: commit } = await execa({ cwd: root })`git rev-parse HEAD`;
  await install(folder, [`git+${pathToFileURL(root).href}#${commit}`]);
  await checkCommand(root, folder);
}

/** What an engine that ships `.sir` files needs, and no more, under strict TypeScript. */
export async function installTwoStages(root: string, tarballs: readonly Tarball[], folder: string): Promise<void> {
  const wanted = new Set(['@shader/ir-binary', '@shader/writer-hlsl']);
  for (const name of wanted)
    for (const dependency of Object.keys(tarballs.find((each) => each.name === name)?.dependencies ?? {}))
      wanted.add(dependency);
  await install(
    folder,
    tarballs.filter(({ name }) => wanted.has(name)).map(({ file }) => file),
  );
  const installed = readdirSync(path.join(folder, 'node_modules/@shader')).sort();
  assert.deepEqual(installed, ['emit', 'ir', 'ir-binary', 'types', 'writer-hlsl']);

  const run = execa({ cwd: folder });
  cpSync(path.join(root, 'packages/release/fixtures/engine'), folder, { recursive: true });
  await run`node ${createRequire(import.meta.url).resolve('typescript/bin/tsc')}`;
  await run`node ${path.join(root, 'packages/cli/dist/shader.js')} ${example(root)} --to sir -o lit.sir`;
  assert.match((await run`node main.js lit.sir`).stdout, hlslOfExample);
}

async function install(folder: string, sources: string[]): Promise<void> {
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  await execa({ cwd: folder })`npm install --prefer-offline --no-audit --no-fund ${sources}`;
}

async function checkCommand(root: string, folder: string): Promise<void> {
  const { stdout } = await execa`${path.join(folder, 'node_modules/.bin/shader')} ${example(root)} --to hlsl`;
  assert.match(stdout, hlslOfExample);
}

function example(root: string): string {
  return path.join(root, 'docs/examples/lit.spv');
}
