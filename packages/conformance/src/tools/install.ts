import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { koffiVersion } from './koffi.js';
import { toolsPath } from './paths.js';
import { run, runOrThrow, SetupError } from './run.js';

/**
 * Fills the tool folder `name` unless it already holds `contents`, and gives its path. The stamp is written last, so
 * an install that was interrupted starts again.
 */
export async function installOnce(
  name: string,
  contents: string,
  install: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = toolsPath(name);
  const stamp = path.join(folder, '.installed');
  if (existsSync(stamp) && (await readFile(stamp, 'utf8')) === contents) return folder;
  console.error(`installing ${contents} into ${folder}`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(toolsPath(), { recursive: true });
  await install(folder);
  await writeFile(stamp, contents);
  return folder;
}

/** Installs packages of conda-forge, given as `name=version`. Their programs land in `bin` under the result. */
export function installCondaPackages(name: string, packages: readonly string[]): Promise<string> {
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return installOnce(name, packages.join(' '), (folder) =>
    runOrThrow('micromamba', ['create', ...options, '--prefix', folder, ...packages]),
  );
}

/** Installs npm packages, given as `name@version`, into `node_modules` under the result. */
export function installNpmPackages(name: string, packages: readonly string[]): Promise<string> {
  // --force admits packages built for Windows, which run under Wine.
  const options = ['--force', '--ignore-scripts', '--no-package-lock', '--no-audit', '--no-fund'];
  return installOnce(name, packages.join(' '), async (folder) => {
    await mkdir(folder);
    await writeFile(path.join(folder, 'package.json'), '{ "private": true }\n');
    await runOrThrow('npm', ['install', ...options, '--prefix', folder, ...packages], { cwd: folder });
  });
}

/** Gives the folder for `loadKoffi`. */
export function installKoffi(): Promise<string> {
  return installNpmPackages('koffi', [`koffi@${koffiVersion}`]);
}

/** Installs system packages where they are missing. It never prompts for a password. */
export async function installDebianPackages(packages: readonly string[]): Promise<void> {
  const query = await run('dpkg-query', ['--show', '--showformat=${db:Status-Status}\n', ...packages]);
  const statuses = query.stdout.toString().trim().split('\n');
  if (query.ok && statuses.every((status) => status === 'installed')) return;

  console.error(`installing ${packages.join(' ')} with apt-get`);
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !(await run('sudo', ['--non-interactive', 'true'])).ok) {
    throw new SetupError(`system packages are missing; run: sudo apt-get install ${packages.join(' ')}`);
  }
  const aptGet = (...args: string[]): Promise<void> =>
    runOrThrow(isRoot ? 'env' : 'sudo', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args]);
  await aptGet('update');
  await aptGet('install', '--yes', '--no-install-recommends', ...packages);
}
