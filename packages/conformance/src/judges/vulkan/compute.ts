import type { Dispatch } from '../dispatch.js';
import { computeBindPoint, computeStage } from './constants.js';
import { type Device, type Handle, structure } from './device.js';
import { createMemory, recordBarrier, recordDownload, recordUpload } from './memory.js';
import { createBindings, describeStage, submit } from './pipeline.js';

/** Runs a shader and gives the words of each memory afterwards. */
export function runDispatch(device: Device, dispatch: Dispatch): number[][] {
  const memories = dispatch.memories.map((memory) => createMemory(device, memory));
  const bindings = createBindings(device, dispatch, memories);
  const pipeline = createPipeline(device, dispatch, bindings.layout);

  submit(device, (commands) => {
    for (const memory of memories) recordUpload(device, commands, memory);
    recordBarrier(device, commands);
    device.call('vkCmdBindPipeline', commands, computeBindPoint, pipeline);
    bindings.record(commands, computeBindPoint);
    device.call('vkCmdDispatch', commands, ...dispatch.workgroups);
    recordBarrier(device, commands);
    for (const memory of memories) recordDownload(device, commands, memory);
    recordBarrier(device, commands);
  });
  return memories.map(({ words }) => [...words]);
}

function createPipeline(device: Device, dispatch: Dispatch, layout: Handle): Handle {
  const stage = describeStage(device, computeStage, dispatch, dispatch.specializations);
  const fields = { flags: 0, stage, layout, basePipeline: 0n, basePipelineIndex: -1 };
  const info = device.pack(structure('ComputePipelineCreateInfo', fields));
  return device.own('vkDestroyPipeline', device.get('vkCreateComputePipelines', device.handle, 0n, 1, info, null));
}
