import path from 'node:path';
import { installCondaPackages, installKoffi } from '../tools/install.js';
import { distFolder } from '../tools/paths.js';
import type { Dispatch, DispatchResult } from './dispatch.js';
import { runInHosts } from './host-process.js';

/** Debian's Mesa is too old for SPIR-V 1.6. */
const vulkanPackages = ['mesa-lavapipe=26.2.3', 'libvulkan-loader=1.4.357.0'];

/** Installs Mesa's software Vulkan driver, and gives the environment in which a process finds it and no other. */
export async function lavapipeEnvironment(): Promise<NodeJS.ProcessEnv> {
  const folder = await installCondaPackages('vulkan', vulkanPackages);
  return {
    ...process.env,
    LD_LIBRARY_PATH: path.join(folder, 'lib'),
    VK_DRIVER_FILES: path.join(folder, 'share/vulkan/icd.d/lvp_icd.x86_64.json'),
    MESA_SHADER_CACHE_DISABLE: 'true',
  };
}

/** Runs SPIR-V as it is. The results are in the order of the dispatches. */
export async function runOnLavapipe(dispatches: readonly Dispatch[]): Promise<DispatchResult[]> {
  if (dispatches.length === 0) return [];
  const environment = await lavapipeEnvironment();
  const koffiFolder = await installKoffi();
  return runInHosts<Dispatch, DispatchResult>(
    {
      name: 'lavapipe',
      environment,
      timeoutSeconds: 60,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'vulkan-host.js'), koffiFolder, ...files],
      answerForLost: (_, fate) => ({ error: `lavapipe ${fate}` }),
    },
    dispatches,
  );
}
