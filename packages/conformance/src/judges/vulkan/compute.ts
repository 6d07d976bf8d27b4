import type { Dispatch, Specialization } from '../dispatch.js';
import { computeBindPoint, computeStage } from './constants.js';
import { createDescriptorSets } from './descriptors.js';
import { type Device, type Handle, structure } from './device.js';
import { createMemory, recordBarrier, recordDownload, recordUpload } from './memory.js';

/** Runs a shader and gives the words of each memory afterwards. */
export function runDispatch(device: Device, dispatch: Dispatch): number[][] {
  const { pack } = device;
  const memories = dispatch.memories.map((memory) => createMemory(device, memory));
  const sets = createDescriptorSets(device, dispatch.descriptors, memories);
  const pushSize = 4 * dispatch.pushConstants.length;
  const layout = device.create('PipelineLayout', {
    setCount: sets.length,
    setLayouts: pack(sets.map(({ layout }) => layout)),
    pushRangeCount: pushSize > 0 ? 1 : 0,
    pushRanges: pack({ stages: computeStage, offset: 0, size: pushSize }),
  });
  const pipeline = createPipeline(device, dispatch, layout);

  submit(device, (commands) => {
    for (const memory of memories) recordUpload(device, commands, memory);
    recordBarrier(device, commands);
    device.call('vkCmdBindPipeline', commands, computeBindPoint, pipeline);
    const handles = pack(sets.map(({ set }) => set));
    device.call('vkCmdBindDescriptorSets', commands, computeBindPoint, layout, 0, sets.length, handles, 0, null);
    if (pushSize > 0) {
      device.call('vkCmdPushConstants', commands, layout, computeStage, 0, pushSize, pack(dispatch.pushConstants));
    }
    device.call('vkCmdDispatch', commands, ...dispatch.workgroups);
    recordBarrier(device, commands);
    for (const memory of memories) recordDownload(device, commands, memory);
    recordBarrier(device, commands);
  });
  return memories.map(({ words }) => [...words]);
}

function createPipeline(device: Device, { spirv, entryPoint, specializations }: Dispatch, layout: Handle): Handle {
  const stage = structure('PipelineShaderStageCreateInfo', {
    flags: 0,
    stage: computeStage,
    module: device.create('ShaderModule', { size: BigInt(4 * spirv.length), code: device.pack(spirv) }),
    name: Buffer.from(`${entryPoint}\0`),
    specialization: specializationInfo(device, specializations),
  });
  const fields = { flags: 0, stage, layout, basePipeline: 0n, basePipelineIndex: -1 };
  const info = device.pack(structure('ComputePipelineCreateInfo', fields));
  return device.own('vkDestroyPipeline', device.get('vkCreateComputePipelines', device.handle, 0n, 1, info, null));
}

function specializationInfo({ pack }: Device, specializations: readonly Specialization[]): Buffer {
  const data: number[] = [];
  const entries = specializations.map(({ id, words }) => {
    const offset = 4 * data.length;
    data.push(...words);
    return { id, offset, size: BigInt(4 * words.length) };
  });
  return pack({ count: entries.length, entries: pack(entries), size: BigInt(4 * data.length), data: pack(data) });
}

function submit(device: Device, record: (commands: Handle) => void): void {
  const { pack, queue } = device;
  const pool = device.create('CommandPool', { queueFamily: 0 });
  const allocation = pack(structure('CommandBufferAllocateInfo', { pool, level: 0, count: 1 }));
  const commands = device.get('vkAllocateCommandBuffers', device.handle, allocation);
  device.check('vkBeginCommandBuffer', commands, pack(structure('CommandBufferBeginInfo', { flags: 0, parent: null })));
  record(commands);
  device.check('vkEndCommandBuffer', commands);
  const submission = structure('SubmitInfo', {
    waits: { count: 0, semaphores: null, stages: null },
    commands: { count: 1, buffers: pack([commands]) },
    signals: { count: 0, semaphores: null },
  });
  device.check('vkQueueSubmit', queue, 1, pack(submission), 0n);
  device.check('vkQueueWaitIdle', queue);
}
