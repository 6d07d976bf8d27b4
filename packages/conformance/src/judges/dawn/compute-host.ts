// Runs WGSL through Dawn. Arguments: the folder that holds Dawn, the dispatches file, the results file.
import { answerJobs } from '../host-loop.js';
import type { WgslDispatch } from '../webgpu.js';
import { runDispatch } from './compute.js';
import { openDawn } from './package.js';

const [dawnFolder, dispatchesFile, resultsFile] = process.argv.slice(2);
const dawn = await openDawn(dawnFolder, 'vulkan', 'best');

await answerJobs(dispatchesFile, resultsFile, (dispatch: WgslDispatch) => runDispatch(dawn.device, dispatch));
// An open device keeps the event loop alive.
process.exit();
