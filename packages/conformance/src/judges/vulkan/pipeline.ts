// What a dispatch and a draw have in common: their resources, their stages and their submission.
import type { Struct } from '../../tools/struct.js';
import type { Setup, Specialization } from '../dispatch.js';
import type { SpirvStage } from '../draw.js';
import { allStages } from './constants.js';
import { createDescriptorSets } from './descriptors.js';
import { type Device, type Handle, structure } from './device.js';
import type { DeviceMemory } from './memory.js';

export interface Bindings {
  readonly layout: Handle;
  record(commands: Handle, bindPoint: number): void;
}

export function createBindings(
  device: Device,
  { descriptors, pushConstants }: Pick<Setup, 'descriptors' | 'pushConstants'>,
  memories: readonly DeviceMemory[],
): Bindings {
  const { pack } = device;
  const sets = createDescriptorSets(device, descriptors, memories);
  const pushSize = 4 * pushConstants.length;
  const layout = device.create('PipelineLayout', {
    setCount: sets.length,
    setLayouts: pack(sets.map(({ layout }) => layout)),
    pushRangeCount: pushSize > 0 ? 1 : 0,
    pushRanges: pack({ stages: allStages, offset: 0, size: pushSize }),
  });
  return {
    layout,
    record(commands, bindPoint) {
      const handles = pack(sets.map(({ set }) => set));
      device.call('vkCmdBindDescriptorSets', commands, bindPoint, layout, 0, sets.length, handles, 0, null);
      if (pushSize > 0)
        device.call('vkCmdPushConstants', commands, layout, allStages, 0, pushSize, pack(pushConstants));
    },
  };
}

export function describeStage(
  device: Device,
  stage: number,
  { spirv, entryPoint }: SpirvStage,
  specializations: readonly Specialization[] = [],
): Struct {
  return structure('PipelineShaderStageCreateInfo', {
    flags: 0,
    stage,
    module: device.create('ShaderModule', { size: BigInt(4 * spirv.length), code: device.pack(spirv) }),
    name: Buffer.from(`${entryPoint}\0`),
    specialization: specializationInfo(device, specializations),
  });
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

export function submit(device: Device, record: (commands: Handle) => void): void {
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
