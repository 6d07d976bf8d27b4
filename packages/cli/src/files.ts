import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { escapeControls, ShaderError } from '@shader/ir';
import writeFileAtomic from 'write-file-atomic';
import type { Host } from './host.js';
import type { File } from './plan.js';

export async function readInput(file: File, host: Host): Promise<Uint8Array> {
  try {
    return await (file.path ? readFile(file.path) : host.readStandardInput());
  } catch (error) {
    throw fileError('read', file, error);
  }
}

/** Writes all of a file or leaves the old one as it was. */
export async function writeOutput(file: File, code: string | Uint8Array, host: Host): Promise<void> {
  if (!file.path) {
    // SPIR-V assembly quotes the input's strings as they are.
    host.stdout.write(host.stdout.isTTY && typeof code === 'string' ? code.replace(/[^\n\t]+/g, escapeControls) : code);
    return;
  }
  try {
    await mkdir(path.dirname(file.path), { recursive: true });
    const old = await stat(file.path).catch(() => undefined);
    // An atomic write would put a plain file in the place of a device or a pipe.
    await (old && !old.isFile()
      ? writeFile(file.path, code)
      : writeFileAtomic(file.path, Buffer.from(code), { fsync: false }));
  } catch (error) {
    throw fileError('write', file, error);
  }
}

function fileError(action: string, file: File, cause: unknown): ShaderError {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new ShaderError(
    'option',
    `cannot ${action} '${file.name}': ${getSystemErrorMap().get(errno)?.[1] ?? message}`,
  );
}
