import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { cached, contentKey } from '../tools/cache.js';
import { toolsPath } from '../tools/paths.js';
import { judgedEntryPoints } from './entry-points.js';
import { inputKind } from './inputs.js';
import { spirvToolPackages, type SpirvTools } from './spirv-tools.js';

/** The modules that a file stands for, or why there are none. */
export type Build = { plain: Uint8Array; optimized?: Uint8Array } | { failure: string };

/** Tried in order, so that each module has the lowest SPIR-V version that fits it. */
const environments = ['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3'];

/** Raise this when the way a module is made changes. */
const recipeVersion = '1';

/** `includes` holds the contents of the files that this one may include, on which the cached result depends too. */
export async function buildFile(tools: SpirvTools, file: string, includes: readonly Uint8Array[] = []): Promise<Build> {
  const contents = await readFile(file);
  // The extension gives a GLSL file its stage.
  const key = contentKey(
    recipeVersion,
    ...spirvToolPackages,
    inputKind(file),
    path.extname(file),
    contents,
    ...includes,
  );
  return cached(toolsPath('cache/modules', key), async () => {
    const build = inputKind(file) === 'binary' ? await validated(tools, contents) : await fromSource(tools, file);
    if ('failure' in build) return build;
    if (judgedEntryPoints(build.plain).length === 0) return { failure: 'not a vertex, fragment or compute module' };
    return { plain: build.plain, optimized: await optimize(tools, build.plain) };
  });
}

async function validated(tools: SpirvTools, plain: Uint8Array): Promise<Build> {
  const { ok, stderr } = await tools.validate(plain);
  return ok ? { plain } : { failure: stderr };
}

async function fromSource(tools: SpirvTools, file: string): Promise<Build> {
  let build: Build = { failure: '' };
  for (const environment of environments) {
    const made = await (inputKind(file) === 'glsl'
      ? tools.compileGlsl(file, environment)
      : tools.assemble(file, environment));
    build = made.ok ? await validated(tools, made.stdout) : { failure: made.stderr };
    if ('plain' in build) break;
  }
  return build;
}

/** The optimiser brings forms that front ends rarely write: phis, inlined calls and merged returns. */
async function optimize(tools: SpirvTools, plain: Uint8Array): Promise<Uint8Array | undefined> {
  const { ok, stdout } = await tools.optimize(plain);
  return ok && (await tools.validate(stdout)).ok ? stdout : undefined;
}
