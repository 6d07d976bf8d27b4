import { availableParallelism } from 'node:os';
import type { SpirvVersion } from '@shader/compiler';
import pMap from 'p-map';
import { spirvToolPackages, SpirvTools } from '../shaders/spirv-tools.js';
import { addKeys, contentKey, readKeys } from '../tools/cache.js';
import { toolsPath } from '../tools/paths.js';
import type { Verdict } from './verdict.js';

export interface SpirvJob {
  readonly code: Uint32Array;
  readonly version: SpirvVersion;
  /** The SPIR-V that it was made from, if any. The output may use the looser buffer layouts that this needs. */
  readonly original?: Uint8Array;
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
export async function judgeSpirv(jobs: readonly SpirvJob[]): Promise<Verdict[]> {
  const tools = await SpirvTools.install();
  const acceptedFile = toolsPath('cache/accepted-spirv');
  const accepted = await readKeys(acceptedFile);
  const keys = jobs.map(({ code, version, original = '' }) =>
    contentKey(...spirvToolPackages, version, bytesOf(code), original),
  );
  const verdicts = await pMap(
    jobs,
    (job, index) => (accepted.has(keys[index]) ? { accepted: true, log: '' } : validate(tools, job)),
    { concurrency: availableParallelism() },
  );
  await addKeys(
    acceptedFile,
    keys.filter((key, index) => verdicts[index].accepted && !accepted.has(key)),
  );
  return verdicts;
}

async function validate(tools: SpirvTools, { code, version, original }: SpirvJob): Promise<Verdict> {
  let result = await tools.validate(bytesOf(code), environments[version], []);
  if (!result.ok && original) {
    result = await tools.validate(bytesOf(code), environments[version], await layoutFlagsFor(tools, original));
  }
  return { accepted: result.ok, log: result.stderr };
}

/** Vulkan 1.1 has the relaxed layout in its core, so a module that needs 1.1 may rely on that. */
async function layoutFlagsFor(tools: SpirvTools, module: Uint8Array): Promise<string[]> {
  if ((await tools.validate(module, 'vulkan1.0', [])).ok) return [];
  return (await tools.validate(module, 'vulkan1.3', [])).ok ? ['--relax-block-layout'] : ['--scalar-block-layout'];
}

function bytesOf({ buffer, byteOffset, byteLength }: Uint32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
