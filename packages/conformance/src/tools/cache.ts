import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';

export function contentKey(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/** Runs side by side share the caches, so none may see half a file. */
async function writeAtomically(file: string, contents: string | Uint8Array): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, file);
}

/** The value stored in `file`, made and stored first if need be. */
export async function cached<Value>(file: string, make: () => Promise<Value>): Promise<Value> {
  if (existsSync(file)) return deserialize(await readFile(file));
  const value = await make();
  await writeAtomically(file, serialize(value));
  return value;
}

/** Reads a set of keys. Once it outgrows `capacity`, its older half is dropped. */
export async function readKeys(file: string, capacity = 400_000): Promise<Set<string>> {
  if (!existsSync(file)) return new Set();
  let keys = (await readFile(file, 'utf8')).split('\n').filter(Boolean);
  if (keys.length > capacity) {
    keys = keys.slice(-capacity / 2);
    await writeAtomically(file, `${keys.join('\n')}\n`);
  }
  return new Set(keys);
}

export async function addKeys(file: string, keys: readonly string[]): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await appendFile(file, keys.map((key) => `${key}\n`).join(''));
}
