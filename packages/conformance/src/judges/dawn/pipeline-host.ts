// Has Dawn create compute pipelines. Arguments: the folder that holds Dawn, the jobs file, the verdicts file.
import { answerJobs } from '../host-loop.js';
import type { Verdict } from '../verdict.js';
import type { PipelineJob } from '../webgpu.js';
import { openDawn } from './package.js';

const [dawnFolder, jobsFile, verdictsFile] = process.argv.slice(2);
const dawn = await openDawn(dawnFolder, 'vulkan');

await answerJobs(jobsFile, verdictsFile, async ({ code, entryPoint, features }: PipelineJob): Promise<Verdict> => {
  const { device } = dawn;
  const lacking = features.find((feature) => !device.features.has(feature));
  if (lacking) return { accepted: true, log: `lavapipe lacks the feature ${lacking}` };
  // A fault of Tint's back end is an internal error.
  device.pushErrorScope('internal');
  device.pushErrorScope('validation');
  device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code }), entryPoint },
  });
  const [invalid, internal] = [await device.popErrorScope(), await device.popErrorScope()];
  const error = invalid ?? internal;
  return { accepted: !error, log: error ? `error: ${error.message}` : '' };
});
// An open device keeps the event loop alive.
process.exit();
