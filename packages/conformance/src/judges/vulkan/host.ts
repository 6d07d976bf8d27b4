// Runs dispatches on lavapipe. Arguments: the folder that holds Koffi, the dispatches file, the results file.
import { loadKoffi } from '../../tools/koffi.js';
import type { Dispatch, DispatchResult } from '../dispatch.js';
import { answerJobs } from '../host-loop.js';
import { runDispatch } from './compute.js';
import { Device, VulkanError } from './device.js';

const [koffiFolder, dispatchesFile, resultsFile] = process.argv.slice(2);
const koffi = loadKoffi(koffiFolder);
// The driver runs LLVM on Koffi's stack.
koffi.config({ sync_stack_size: 16 * 1024 * 1024 });
const device = new Device(koffi);

await answerJobs(dispatchesFile, resultsFile, (dispatch: Dispatch): DispatchResult => {
  try {
    return { contents: runDispatch(device, dispatch) };
  } catch (error) {
    if (error instanceof VulkanError) return { error: error.message };
    throw error;
  } finally {
    device.destroyObjects();
  }
});
