// Makes SPIR-V of many GLSL compute shaders. glslang's library keeps its tables of built-ins from one shader to the next,
// and its program would spend nine tenths of its time on making them again.
import { availableParallelism } from 'node:os';
import path from 'node:path';
import pMap from 'p-map';
import { runInHosts } from '../judges/host-process.js';
import { SpirvTools } from '../shaders/spirv-tools.js';
import { installKoffi } from '../tools/install.js';
import { distFolder } from '../tools/paths.js';

/** The module is in Base64. */
export type Compiled = { readonly module: string } | { readonly failure: string };

export type GlslBuild = { readonly plain: Uint8Array; readonly optimized: Uint8Array } | { readonly failure: string };

/** Each text's module as it is and after `spirv-opt -O`, which validates what it is given. */
export async function buildGlsl(texts: readonly string[]): Promise<GlslBuild[]> {
  const tools = await SpirvTools.install();
  const koffiFolder = await installKoffi();
  const compiled = await runInHosts<string, Compiled>(
    {
      name: 'glslang',
      environment: { ...process.env, LD_LIBRARY_PATH: tools.libraryFolder },
      timeoutSeconds: 60,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'glslang-host.js'), koffiFolder, ...files],
      answerForLost: (_, fate) => ({ failure: `glslang ${fate}` }),
    },
    texts,
  );
  const optimize = async (each: Compiled): Promise<GlslBuild> => {
    if ('failure' in each) return each;
    const plain = new Uint8Array(Buffer.from(each.module, 'base64'));
    const { ok, stdout, stderr } = await tools.optimize(plain);
    return ok ? { plain, optimized: new Uint8Array(stdout) } : { failure: stderr };
  };
  return pMap(compiled, optimize, { concurrency: availableParallelism() });
}
