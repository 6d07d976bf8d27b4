import path from 'node:path';

/** Every bundle of this package lies directly in dist/. */
export const distFolder = import.meta.dirname;
export const repositoryFolder = path.resolve(distFolder, '../../..');
export const fixturesFolder = path.resolve(distFolder, '../fixtures');
export const casesFolder = path.resolve(distFolder, '../cases');
export const picturesFolder = path.resolve(distFolder, '../pictures');
export const recordFile = path.resolve(distFolder, '../recorded.json');

/** A place among the installed tools and their caches. All of it can be deleted. */
export function toolsPath(...parts: string[]): string {
  return path.resolve(process.env.SHADER_TOOLS_DIR || path.join(repositoryFolder, '.tools'), ...parts);
}
