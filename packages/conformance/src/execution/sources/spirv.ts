import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { toWords } from '@shader/spirv';
import pMap from 'p-map';
import { glob } from 'tinyglobby';
import { runOnLavapipe } from '../../judges/lavapipe.js';
import { buildFile } from '../../shaders/build.js';
import { judgedEntryPoints } from '../../shaders/entry-points.js';
import { optimizedName, plainName } from '../../shaders/inputs.js';
import { SpirvTools } from '../../shaders/spirv-tools.js';
import type { Source } from '../program.js';

/** Vulkan GLSL and SPIR-V assembly, plain and optimised. The first entry point is the one that runs. */
export const spirvSource: Source = {
  name: 'original',
  pattern: '**/*.{comp,spvasm}',

  async build(folder, files) {
    const tools = await SpirvTools.install();
    const includes = await pMap((await glob('**/*.glsl', { cwd: folder, absolute: true })).sort(), (file) =>
      readFile(file),
    );
    const concurrency = availableParallelism();
    const builds = await pMap(files, (file) => buildFile(tools, path.join(folder, file), includes), { concurrency });
    return builds.map((build, index) => {
      if ('failure' in build) return build;
      if (!build.optimized) return { failure: 'spirv-opt makes no valid module of it' };
      const [entryPoint] = judgedEntryPoints(build.plain);
      return [
        { name: plainName(files[index]), input: new Uint8Array(build.plain), entryPoint },
        { name: optimizedName(files[index]), input: new Uint8Array(build.optimized), entryPoint },
      ];
    });
  },

  runReference: (programs) =>
    runOnLavapipe(
      programs.map(({ input, entryPoint, header }) => ({
        ...header.setup,
        spirv: [...toWords(input as Uint8Array)],
        entryPoint,
      })),
    ),
};
