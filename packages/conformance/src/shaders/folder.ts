import { readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import pMap from 'p-map';
import { glob } from 'tinyglobby';
import { repositoryFolder } from '../tools/paths.js';
import { SetupError } from '../tools/run.js';
import { buildFile } from './build.js';
import { judgedEntryPoints } from './entry-points.js';
import { distinctInputs, inputPattern, languageOf, optimizedName, plainName } from './inputs.js';
import type { Language, PreparedFolder, Shader, SkippedFile } from './shader.js';
import { SpirvTools } from './spirv-tools.js';
import { wgslShader } from './wgsl.js';

/**
 * Gives the shaders under `folder` in these languages, or those whose name matches `filter`. For SPIR-V they are the
 * plain and the optimised module of each file.
 */
export async function prepareFolder(
  folder: string,
  filter?: RegExp,
  languages: readonly Language[] = ['spirv', 'wgsl'],
): Promise<PreparedFolder> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new SetupError(`${folder} is not a folder`);
  const allFiles = distinctInputs((await glob(inputPattern, { cwd: folder })).sort());
  if (allFiles.length === 0) throw new SetupError(`${folder} holds no file that matches ${inputPattern}`);
  const isWanted = (name: string): boolean => filter?.test(name) ?? true;
  const filesIn = (language: Language): string[] =>
    languages.includes(language) ? allFiles.filter((file) => languageOf(file) === language) : [];

  const { shaders: spirv, skipped } = await buildModules(folder, filesIn('spirv'), isWanted);
  const wgsl = filesIn('wgsl')
    .filter(isWanted)
    .map((file) => wgslShader(file, readFileSync(path.join(folder, file), 'utf8')));
  return { label: labelOf(folder, allFiles.length), shaders: { spirv, wgsl }, skipped };
}

async function buildModules(
  folder: string,
  allFiles: readonly string[],
  isWanted: (name: string) => boolean,
): Promise<{ shaders: Shader[]; skipped: SkippedFile[] }> {
  const files = allFiles.filter((file) => [file, plainName(file), optimizedName(file)].some(isWanted));
  if (files.length === 0) return { shaders: [], skipped: [] };
  const tools = await SpirvTools.install();
  const concurrency = availableParallelism();
  const builds = await pMap(files, (file) => buildFile(tools, path.join(folder, file)), { concurrency });

  const shaders: Shader[] = [];
  const skipped: SkippedFile[] = [];
  for (const [index, file] of files.entries()) {
    const build = builds[index];
    if ('failure' in build) {
      skipped.push({ name: file, reason: build.failure.trim().split('\n')[0] });
      continue;
    }
    if (isWanted(file) || isWanted(plainName(file))) shaders.push(toShader(plainName(file), build.plain));
    if (build.optimized && (isWanted(file) || isWanted(optimizedName(file)))) {
      shaders.push(toShader(optimizedName(file), build.optimized));
    }
  }
  return { shaders, skipped };
}

function toShader(name: string, bytes: Uint8Array): Shader {
  // A copy, because a view into a cache file may be unaligned, which no real caller's input is.
  return { name, bytes: new Uint8Array(bytes), entryPoints: judgedEntryPoints(bytes) };
}

/** Outside the repository a name such as `shaders` says little, so the number of files tells such folders apart. */
function labelOf(folder: string, fileCount: number): string {
  const relative = path.relative(repositoryFolder, folder);
  return relative.startsWith('..') ? `${path.basename(folder)} (${fileCount} files)` : relative;
}
