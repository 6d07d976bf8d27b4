import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ShaderError } from '../index.js';

const folder = path.join(__dirname, '../../fixtures');

/** The text of each fixture, by file name. Each is exactly what `disassemble` prints. */
export const fixtures = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]),
);

/** The `ShaderError` that some work throws. */
export function errorOf(work: () => unknown): ShaderError {
  try {
    work();
  } catch (error) {
    if (error instanceof ShaderError) return error;
    throw error;
  }
  throw new Error('nothing was thrown');
}

/** The code and the message of the error that some work throws. */
export function refusal(work: () => unknown): string {
  const { code, diagnostics } = errorOf(work);
  return `${code}: ${diagnostics[0].message}`;
}
