// Decides every file's output before any is written, so that a clash costs the user nothing.
import { lstatSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { ShaderError } from '@shader/ir';
import { globSync } from 'tinyglobby';
import type { Call } from './arguments.js';
import { formatOfExtension, inputFormatNames } from './input-formats.js';
import { mapFileOf } from './source-maps.js';

export interface File {
  /** As the user would write it. */
  readonly name: string;
  /** Absolute, or undefined for standard input or output. */
  readonly path: string | undefined;
}

export interface Job {
  readonly input: File;
  /** Absent if the input is only checked. */
  readonly output?: File;
  /** The other stage of a pair, which may have the same input. */
  readonly partner?: Job;
}

const standardInput: File = { name: '<stdin>', path: undefined };
export const standardOutput: File = { name: '<stdout>', path: undefined };

export function planJobs(call: Call, directory: string): Job[] {
  const fileAt = (name: string): File => ({ name, path: path.resolve(directory, name) });
  const given = call.inputs.map((name) => (name === '-' ? standardInput : fileAt(name)));
  const target = call.output === undefined || call.output === '-' ? standardOutput : fileAt(call.output);
  const found = given.flatMap((file) => (isFolder(file) ? shadersIn(file, target) : [file]));
  const inputs = [...new Map(found.map((file) => [file.path, file])).values()];
  if (call.link && (inputs.length > 2 || given.some(isFolder)))
    fail('--link takes the files of a vertex and a fragment shader, or one file that has both');
  if (call.isCheck)
    return joinStages(
      inputs.map((input) => ({ input })),
      call,
    );
  const isBatch = given.length > 1 || isFolder(given[0]) || call.link !== undefined;

  let jobs = [{ input: inputs[0], output: target }];
  if (isBatch || isFolder(target) || /[\\/]$/.test(target.name)) {
    if (!target.path)
      fail(`${call.link ? 'two stages' : 'several inputs, or a folder of them,'} need -o and a folder to write to`);
    if (exists(target) && !isFolder(target)) fail(`-o must name a folder here, and '${target.name}' is a file`);
    const depth = commonDepth(given);
    const endings = (call.link && inputs.length === 1 ? ['.vert', '.frag'] : ['']).map(
      (stage) => stage + call.to.extension,
    );
    jobs = inputs.flatMap((input) =>
      endings.map((ending) => ({ input, output: fileAt(path.join(target.name, mirror(input, depth) + ending)) })),
    );
  }
  const maps = call.options.origins ? jobs.map(({ input, output }) => ({ input, output: mapFileOf(output) })) : [];
  checkClashes([...jobs, ...maps]);
  return joinStages(jobs, call);
}

/** A pair of stages is one job. */
function joinStages(jobs: Job[], { link }: Call): Job[] {
  return link ? [{ ...jobs[0], partner: jobs.at(-1) }] : jobs;
}

function fail(message: string): never {
  throw new ShaderError('option', message);
}

/** A path that cannot be examined is reported when it is read or written. */
function kindOf(file: File): 'folder' | 'other' | undefined {
  try {
    return file.path === undefined ? undefined : statSync(file.path).isDirectory() ? 'folder' : 'other';
  } catch {
    return undefined;
  }
}

function exists(file: File): boolean {
  return kindOf(file) !== undefined;
}

function isFolder(file: File): boolean {
  return kindOf(file) === 'folder';
}

/** Leaves out an output folder inside it, so that a second run does not take the first one's results. */
function shadersIn(folder: File, target: File): File[] {
  const root = folder.path as string;
  const skipped = target.path?.startsWith(path.join(root, path.sep)) ? path.join(target.path, path.sep) : undefined;
  const shaders = globSync('**/*', { cwd: root })
    .filter(formatOfExtension)
    .sort()
    .map((name) => ({ name: path.join(folder.name, name), path: path.join(root, name) }))
    .filter((file) => !skipped || !file.path.startsWith(skipped));
  if (shaders.length > 0) return shaders;
  return fail(`'${folder.name}' holds no shaders (${inputFormatNames.map((name) => `.${name}`).join(', ')})`);
}

function segmentsOf(absolute: string): string[] {
  return absolute.split(path.sep).filter(Boolean);
}

/** The number of segments in the path of the deepest folder that holds all that the user named. */
function commonDepth(given: readonly File[]): number {
  const [first = [], ...others] = given.flatMap((file) =>
    file.path ? [segmentsOf(isFolder(file) ? file.path : path.dirname(file.path))] : [],
  );
  const differing = first.findIndex((segment, index) => others.some((other) => other[index] !== segment));
  return differing < 0 ? first.length : differing;
}

/** An input's path below the common folder, without the extension of its format. */
function mirror(input: File, depth: number): string {
  if (!input.path) return 'stdin';
  const segments = segmentsOf(input.path).slice(depth);
  // Inputs on several Windows drives have no folder in common, and so keep their drive letters.
  const relative = segments.join(path.sep).replace(/^([A-Za-z]):(?=\\)/, '$1');
  return formatOfExtension(relative) ? relative.slice(0, -path.extname(relative).length) : relative;
}

function checkClashes(jobs: readonly { input: File; output: File }[]): void {
  const folders = new Map<string, string>();
  const identityOf = (absolute: string): string => foldCase(withoutLinks(absolute, folders));
  const readers = new Map(jobs.flatMap(({ input }) => (input.path ? [[identityOf(input.path), input] as const] : [])));
  const writers = new Map<string, File>();
  for (const { input, output } of jobs) {
    if (!output.path) continue;
    const identity = identityOf(output.path);
    const overwritten = readers.get(identity);
    if (overwritten) fail(`the output of '${input.name}' would overwrite the input '${overwritten.name}'`);
    const rival = writers.get(identity);
    if (rival) fail(`'${rival.name}' and '${input.name}' would both be written to '${output.name}'`);
    writers.set(identity, input);
  }
}

function foldCase(absolute: string): string {
  return process.platform === 'win32' || process.platform === 'darwin' ? absolute.toLowerCase() : absolute;
}

/** The same for all paths to a file, whether or not it exists yet. `folders` keeps the answers for those on the way. */
function withoutLinks(absolute: string, folders: Map<string, string>): string {
  try {
    if (lstatSync(absolute, { throwIfNoEntry: false })?.isSymbolicLink()) return realpathSync.native(absolute);
  } catch {
    // A path that cannot be examined is reported when it is read or written.
  }
  const parent = path.dirname(absolute);
  if (parent === absolute) return absolute;
  if (!folders.has(parent)) folders.set(parent, withoutLinks(parent, folders));
  return path.join(folders.get(parent) as string, path.basename(absolute));
}
