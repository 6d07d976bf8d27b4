import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runOnDawn } from '../../judges/webgpu.js';
import type { Source } from '../program.js';

/** WGSL as it is written. The entry point that runs is `main`. */
export const wgslSource: Source = {
  name: 'dawn',
  pattern: '**/*.wgsl',

  build: async (folder, files) =>
    files.map((name) => {
      const file = path.join(folder, name);
      const text = readFileSync(file, 'utf8');
      const includes = [...text.matchAll(/^\/\/ #include "(.+)"/gm)].map(([, to]) => path.join(file, '..', to));
      const missing = includes.find((include) => !existsSync(include));
      if (missing) return { failure: `there is no file ${missing}` };
      // Declarations may come in any order, and at the end these leave the case's line numbers alone.
      const input = [text, ...includes.map((include) => readFileSync(include, 'utf8'))].join('\n');
      return [{ name, input, entryPoint: 'main' }];
    }),

  runReference: (programs) =>
    runOnDawn(
      programs.map(({ input, entryPoint, header: { setup, overrides } }) => {
        const constants = Object.fromEntries(Object.entries(overrides).map(([key, value]) => [key, Number(value)]));
        return { ...setup, code: String(input), entryPoint, constants };
      }),
    ),
};
