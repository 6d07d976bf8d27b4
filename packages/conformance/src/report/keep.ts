import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Result } from '../routes/route.js';

/** Writes the input, the message and any output of each shader that is not valid, under `folder/<outcome>/`. */
export async function keepFailures(folder: string, extension: string, results: readonly Result[]): Promise<void> {
  for (const { shader, outcome, message, code } of results) {
    if (outcome === 'valid') continue;
    const input = path.join(folder, outcome, shader.name);
    await mkdir(path.dirname(input), { recursive: true });
    await writeFile(input, shader.bytes);
    await writeFile(`${input}.log`, `${message.trimEnd()}\n`);
    if (code !== undefined) await writeFile(`${input}.${extension}`, code);
  }
}
