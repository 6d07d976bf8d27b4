// Synchronous, since most shaders translate in less time than one trip through the event loop's thread pool.
import {
  chmodSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { escapeControls, ShaderError } from '@shader/ir';
import type { Host } from './host.js';
import type { File } from './plan.js';

export async function readInput(file: File, host: Host): Promise<Uint8Array> {
  try {
    return file.path ? readFileSync(file.path) : await host.readStandardInput();
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** Writes all of a file or leaves the old one as it was. One that is right already keeps its time stamp. */
export function writeOutput(file: File, code: string | Uint8Array, host: Host): void {
  if (!file.path) {
    // SPIR-V assembly quotes the input's strings as they are.
    host.stdout.write(host.stdout.isTTY && typeof code === 'string' ? code.replace(/[^\n\t]+/g, escapeControls) : code);
    return;
  }
  try {
    const old = statSync(file.path, { throwIfNoEntry: false });
    if (!old) {
      mkdirSync(path.dirname(file.path), { recursive: true });
      replaceFile(file.path, code);
    } else if (!old.isFile()) {
      // Renaming would put a plain file in the place of a device or a pipe.
      writeFileSync(file.path, code);
    } else if (!holds(file.path, old, code)) replaceFile(realpathSync.native(file.path), code, old.mode);
  } catch (error) {
    throw fileError('write', file, error);
  }
}

function holds(file: string, { size }: Stats, code: string | Uint8Array): boolean {
  return size === Buffer.byteLength(code) && readFileSync(file).equals(Buffer.from(code));
}

/** Not write-file-atomic, whose synchronous form takes a short write on a full disk for success. */
function replaceFile(file: string, code: string | Uint8Array, mode?: number): void {
  const temporary = path.join(path.dirname(file), `.${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(temporary, code, { flag: 'wx' });
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, file);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

export function fileError(action: string, file: File, cause: unknown): ShaderError {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new ShaderError(
    'option',
    `cannot ${action} '${file.name}': ${getSystemErrorMap().get(errno)?.[1] ?? message}`,
  );
}
