// Runs WGSL through Dawn. Arguments: the folder that holds Dawn, the jobs file, the results file.
import { answerJobs } from '../host-loop.js';
import type { WgslDispatch, WgslDraw } from '../webgpu.js';
import { runDispatch } from './compute.js';
import { runDraw } from './draw.js';
import { openDawn } from './package.js';

const [dawnFolder, jobsFile, resultsFile] = process.argv.slice(2);
const dawn = await openDawn(dawnFolder, 'vulkan', 'best');

await answerJobs(jobsFile, resultsFile, (job: WgslDispatch | WgslDraw) =>
  'frame' in job ? runDraw(dawn.device, job) : runDispatch(dawn.device, job),
);
// An open device keeps the event loop alive.
process.exit();
