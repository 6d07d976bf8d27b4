// Runs dispatches and draws on lavapipe. Arguments: the folder that holds Koffi, the jobs file, the results file.
import { loadKoffi } from '../../tools/koffi.js';
import type { Dispatch, DispatchResult } from '../dispatch.js';
import type { Draw, DrawResult } from '../draw.js';
import { answerJobs } from '../host-loop.js';
import { runDispatch } from './compute.js';
import { Device, VulkanError } from './device.js';
import { runDraw } from './draw.js';

const [koffiFolder, jobsFile, resultsFile] = process.argv.slice(2);
const koffi = loadKoffi(koffiFolder);
// The driver runs LLVM on Koffi's stack.
koffi.config({ sync_stack_size: 16 * 1024 * 1024 });
const device = new Device(koffi);

await answerJobs(jobsFile, resultsFile, (job: Dispatch | Draw): DispatchResult | DrawResult => {
  try {
    return 'frame' in job ? runDraw(device, job) : { contents: runDispatch(device, job) };
  } catch (error) {
    if (error instanceof VulkanError) return { error: error.message };
    throw error;
  } finally {
    device.destroyObjects();
  }
});
