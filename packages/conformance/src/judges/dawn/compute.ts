// One dispatch through WebGPU.
import type { WgslDispatch, WgslResult } from '../webgpu.js';
import { bindResources, createLayout, createResource, type Resource } from './resources.js';

export async function runDispatch(device: GPUDevice, dispatch: WgslDispatch): Promise<WgslResult> {
  const { code, entryPoint, constants, memories, descriptors } = dispatch;
  const lacking = descriptors.find(({ type, element }) => /combined|texels/.test(type) || element > 0);
  if (lacking) return { error: `WebGPU cannot bind what the case has at ${lacking.group}.${lacking.binding}` };

  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  if (needsMissingFeature(device, dispatch)) {
    const rejection = await device.popErrorScope();
    return rejection ? { rejection: rejection.message } : { accepted: true };
  }
  const layout = createLayout(device, dispatch, dispatch.layout);
  const pipeline = device.createComputePipeline({ layout, compute: { module, entryPoint, constants } });
  const rejection = await device.popErrorScope();
  if (rejection) return { rejection: rejection.message };

  device.pushErrorScope('validation');
  const resources = memories.map((_, index) => createResource(device, dispatch, index));
  submit(device, pipeline, dispatch, resources);
  const error = await device.popErrorScope();
  return error ? { error: error.message } : { contents: await Promise.all(resources.map((each) => each.read())) };
}

/** Without this feature, which Dawn lacks on lavapipe, only single 32-bit channels can be both read and written. */
function needsMissingFeature({ features }: GPUDevice, { layout = [] }: WgslDispatch): boolean {
  return (
    !features.has('texture-formats-tier2') &&
    layout.some(({ storageTexture: each }) => each?.access === 'read-write' && !each.format.startsWith('r32'))
  );
}

function submit(device: GPUDevice, pipeline: GPUComputePipeline, dispatch: WgslDispatch, resources: Resource[]): void {
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  bindResources(device, pass, pipeline, dispatch, resources);
  pass.dispatchWorkgroups(...dispatch.workgroups);
  pass.end();
  device.queue.submit([encoder.finish()]);
}
