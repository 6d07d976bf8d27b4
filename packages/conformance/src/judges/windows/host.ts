// Runs in Node for Windows, under Wine. Arguments: the folder of npm packages, the jobs file, the verdicts file.
import path from 'node:path';
import { loadKoffi } from '../../tools/koffi.js';
import { answerJobs } from '../host-loop.js';
import type { HlslJob, Verdict } from '../verdict.js';
import { loadDxc } from './dxc.js';
import { loadFxc } from './fxc.js';
import { inputRegisters, readSignatures } from './signature.js';
import { type BytecodeToSpirv, loadVkd3d } from './vkd3d.js';

const [packagesFolder, jobsFile, verdictsFile] = process.argv.slice(2);
const libraries = path.join(packagesFolder, 'node_modules/webgpu/dist/win32-x64');

const koffi = loadKoffi(packagesFolder);
// Native calls run on a stack of Koffi's, whose default size is too small for these compilers.
koffi.config({ sync_stack_size: 16 * 1024 * 1024 });
const fxc = loadFxc(koffi, path.join(libraries, 'd3dcompiler_47.dll'));
const dxc = loadDxc(koffi, path.join(libraries, 'dxcompiler.dll'));
let vkd3d: BytecodeToSpirv | undefined;

await answerJobs(jobsFile, verdictsFile, (job: HlslJob): Verdict => {
  if (job.compiler === 'dxc') return dxc(job);
  const { accepted, log, bytecode } = fxc(job);
  if (accepted && bytecode && job.wantsSignatures) return { accepted, log, signatures: readSignatures(bytecode) };
  if (!accepted || !bytecode || !job.registers) return { accepted, log };
  vkd3d ??= loadVkd3d(koffi);
  return {
    accepted,
    inputRegisters: inputRegisters(bytecode),
    ...vkd3d(bytecode, job.registers, job.descriptorSet ?? 0),
  };
});
