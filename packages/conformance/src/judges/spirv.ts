import path from 'node:path';
import type { SpirvVersion } from '@shader/compiler';
import { spirvToolPackages, SpirvTools } from '../shaders/spirv-tools.js';
import { contentKey } from '../tools/cache.js';
import { installKoffi } from '../tools/install.js';
import { distFolder } from '../tools/paths.js';
import { runInHosts } from './host-process.js';
import { judgeOnce } from './judge-once.js';
import type { Verdict } from './verdict.js';

export interface SpirvJob {
  readonly code: Uint32Array;
  readonly version: SpirvVersion;
  /** The SPIR-V that it was made from, if any. The output may use the looser buffer layouts that this needs. */
  readonly original?: Uint8Array;
}

/** A job as it goes to the host, with the modules in Base64. */
export interface ValidatorJob {
  readonly code: string;
  readonly environment: string;
  readonly original?: string;
}

/** The earliest Vulkan that takes each version. */
const environments: Record<SpirvVersion, string> = {
  '1.0': 'vulkan1.0',
  '1.1': 'vulkan1.1',
  '1.2': 'vulkan1.1',
  '1.3': 'vulkan1.1',
  '1.4': 'vulkan1.1spv1.4',
  '1.5': 'vulkan1.2',
  '1.6': 'vulkan1.3',
};

/** Has spirv-val judge each job, unless it was accepted before. The verdicts are in the jobs' order. */
export function judgeSpirv(jobs: readonly SpirvJob[]): Promise<Verdict[]> {
  const keyOf = ({ code, version, original }: SpirvJob): string =>
    contentKey(...spirvToolPackages, version, bytesOf(code), original ?? '');
  return judgeOnce('accepted-spirv', jobs, keyOf, validate);
}

/** Through the library, because to start the program takes many times as long as to check a module. */
async function validate(jobs: readonly SpirvJob[]): Promise<Verdict[]> {
  if (jobs.length === 0) return [];
  const { libraryFolder } = await SpirvTools.install();
  const koffiFolder = await installKoffi();
  return runInHosts<ValidatorJob, Verdict>(
    {
      name: 'spirv-val',
      environment: { ...process.env, LD_LIBRARY_PATH: libraryFolder },
      timeoutSeconds: 120,
      commandLine: (...files) => [process.execPath, path.join(distFolder, 'khronos-host.js'), koffiFolder, ...files],
      answerForLost: (_, fate) => ({ accepted: false, log: `error: spirv-val ${fate}` }),
    },
    jobs.map(({ code, version, original }) => ({
      code: bytesOf(code).toString('base64'),
      environment: environments[version],
      original: original && bytesOf(original).toString('base64'),
    })),
  );
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
