import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
}

export interface Package extends Manifest {
  folder: string;
  /** The exports that are JavaScript. */
  modules: { specifier: string; file: string }[];
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')) as Manifest;
}

export function publishedPackages(root: string): Package[] {
  return readdirSync(path.join(root, 'packages'))
    .map((name) => path.join(root, 'packages', name))
    .filter((folder) => existsSync(path.join(folder, 'package.json')))
    .map(readPackage)
    .filter((each) => !each.private);
}

function readPackage(folder: string): Package {
  const manifest = readManifest(folder);
  const modules = Object.entries(manifest.exports ?? {}).flatMap(([subpath, file]) =>
    typeof file === 'string' && file.endsWith('.js')
      ? [{ specifier: path.posix.join(manifest.name, subpath), file: path.join(folder, file) }]
      : [],
  );
  return { ...manifest, folder, modules };
}
