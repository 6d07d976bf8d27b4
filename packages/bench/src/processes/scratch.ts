import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Input } from '../route.js';

const filesPerFolder = 1000;

/** `count` of the modules, spread evenly over them. They repeat if there are too few. */
export function sample(modules: readonly Input[], count: number): Input[] {
  return Array.from({ length: count }, (_, index) => modules[Math.floor((index * modules.length) / count)]);
}

/** Runs `use` on a temporary folder whose `in` holds these modules. `files` are their paths below the folder. */
export function withFiles<Result>(modules: readonly Input[], use: (folder: string, files: string[]) => Result): Result {
  const folder = mkdtempSync(path.join(tmpdir(), 'shader-bench-'));
  try {
    const files = modules.map((bytes, index) => {
      const file = path.join('in', `${Math.floor(index / filesPerFolder)}`, `${index}.spv`);
      mkdirSync(path.join(folder, path.dirname(file)), { recursive: true });
      writeFileSync(path.join(folder, file), bytes);
      return file;
    });
    return use(folder, files);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
