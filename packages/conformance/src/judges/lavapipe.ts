import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { installCondaPackages, installKoffi } from '../tools/install.js';
import { distFolder } from '../tools/paths.js';
import type { Dispatch, DispatchResult } from './dispatch.js';
import type { Draw, DrawResult } from './draw.js';
import { runInHosts } from './host-process.js';

/** Debian's Mesa is too old for SPIR-V 1.6. */
const vulkanPackages = ['mesa-lavapipe=26.2.3', 'libvulkan-loader=1.4.357.0'];

/** Installs Mesa's software Vulkan driver, and gives the environment in which a process finds it and no other. */
export async function lavapipeEnvironment(): Promise<NodeJS.ProcessEnv> {
  const folder = await installCondaPackages('vulkan', vulkanPackages);
  return {
    MESA_SHADER_CACHE_DISABLE: 'true',
    ...process.env,
    LD_LIBRARY_PATH: path.join(folder, 'lib'),
    VK_DRIVER_FILES: path.join(folder, 'share/vulkan/icd.d/lvp_icd.x86_64.json'),
  };
}

/**
 * Most of a run's time goes into lavapipe's compiling. Its hosts inherit these settings, which make that shorter. With
 * the cache, it makes machine code only once for outputs that differ only in their names.
 */
export async function withQuickLavapipe<Result>(work: () => Promise<Result>): Promise<Result> {
  const cache = await mkdtemp(path.join(tmpdir(), 'shader-mesa-'));
  Object.assign(process.env, {
    GALLIVM_PERF: 'nopt',
    MESA_SHADER_CACHE_DISABLE: 'false',
    MESA_SHADER_CACHE_DIR: cache,
    MESA_SHADER_CACHE_MAX_SIZE: '256M',
  });
  try {
    return await work();
  } finally {
    await rm(cache, { recursive: true });
  }
}

/** Runs SPIR-V as it is. The results are in the order of the dispatches. */
export function runOnLavapipe(dispatches: readonly Dispatch[]): Promise<DispatchResult[]> {
  return askLavapipe(dispatches);
}

export function drawOnLavapipe(draws: readonly Draw[]): Promise<DrawResult[]> {
  return askLavapipe(draws);
}

async function askLavapipe<Job, Answer>(jobs: readonly Job[]): Promise<(Answer | { error: string })[]> {
  if (jobs.length === 0) return [];
  const environment = await lavapipeEnvironment();
  const koffiFolder = await installKoffi();
  return runInHosts<Job, Answer | { error: string }>(
    {
      name: 'lavapipe',
      environment,
      timeoutSeconds: 60,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'vulkan-host.js'), koffiFolder, ...files],
      answerForLost: (_, fate) => ({ error: `lavapipe ${fate}` }),
    },
    jobs,
  );
}
