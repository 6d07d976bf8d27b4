import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { assemble } from '@shader/spirv/text';
import { globSync } from 'tinyglobby';
import { run } from '../run.js';

export const assembly = readFileSync(path.join(__dirname, '../../fixtures/tint.spvasm'), 'utf8');
export const binary = Buffer.from(assemble(assembly).buffer);
export const ir = `%color = variable output f32 [location = 0]

function @main() {
  store %color, 0.25
}

entry_point fragment @main [outputs(%color)]
`;

const made: string[] = [];
afterAll(() => made.forEach((directory) => rmSync(directory, { recursive: true })));

/** A temporary folder with these files, and the command run in it. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const directory = realpathSync(mkdtempSync(path.join(tmpdir(), 'shader cli ')));
  made.push(directory);
  const at = (name: string) => path.join(directory, name);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), contents);
  }

  async function shader(
    args: string | string[],
    {
      stdin = '' as string | Uint8Array,
      isTTY = false,
      signal = undefined as AbortSignal | undefined,
      result = { stdout: '', stderr: '' },
    } = {},
  ) {
    const status = await run(typeof args === 'string' ? args.split(' ') : args, {
      version: '1.2.3',
      directory,
      readStandardInput: async () => Buffer.from(stdin),
      stdout: {
        isTTY,
        write: (data) => (result.stdout += typeof data === 'string' ? data : Buffer.from(data).toString('latin1')),
      },
      stderr: { isTTY, write: (text) => (result.stderr += text) },
      hasColors: isTTY,
      workerScript: path.join(__dirname, '../../dist/worker.js'),
      signal,
    });
    return { status, ...result };
  }

  return {
    directory,
    at,
    shader,
    read: (name: string) => readFileSync(at(name), 'utf8'),
    list: (folder = '.') => globSync('**', { cwd: at(folder), dot: true }).sort(),
  };
}
