// Has Dawn create pipelines with given layouts. Arguments: the folder that holds Dawn, the jobs file, the verdicts file.
import { openDawn } from '../judges/dawn/package.js';
import { answerJobs } from '../judges/host-loop.js';
import type { LayoutJob, LayoutVerdict, Program } from './pipeline-job.js';

const [dawnFolder, jobsFile, verdictsFile] = process.argv.slice(2);
const dawn = await openDawn(dawnFolder, 'null', 'best');

await answerJobs(jobsFile, verdictsFile, async (job: LayoutJob): Promise<LayoutVerdict> => {
  const error = await errorOf(() => createPipeline(job, createLayout(job)));
  const automatic = error && (await errorOf(() => createPipeline(job, 'auto')));
  return { error, failsAnyway: automatic !== '' && !/vertex (state|attribute|buffer)|VertexFormat/i.test(automatic) };
});
// An open device keeps the event loop alive.
process.exit();

async function errorOf(create: () => void): Promise<string> {
  let thrown = '';
  dawn.device.pushErrorScope('validation');
  try {
    create();
  } catch (error) {
    // A format that the device lacks is a TypeError.
    thrown = String(error);
  }
  return (await dawn.device.popErrorScope())?.message ?? thrown;
}

function createLayout({ layout: { bindGroupLayouts, immediateSize } }: LayoutJob): GPUPipelineLayout {
  const groups = bindGroupLayouts.map((group) => dawn.device.createBindGroupLayout(group));
  return dawn.device.createPipelineLayout({ bindGroupLayouts: groups, immediateSize });
}

function createPipeline(job: LayoutJob, layout: GPUPipelineLayout | 'auto'): void {
  if ('compute' in job) return void dawn.device.createComputePipeline({ layout, compute: stageOf(job.compute) });
  const { vertex, buffers, fragment, targets } = job;
  dawn.device.createRenderPipeline({
    layout,
    vertex: { ...stageOf(vertex), buffers },
    fragment: fragment && { ...stageOf(fragment), targets },
    depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less' },
  });
}

function stageOf({ code, entryPoint }: Program): GPUProgrammableStage {
  return { module: dawn.device.createShaderModule({ code }), entryPoint };
}
