import type { Struct } from '../../tools/struct.js';
import type { Descriptor, Sampler } from '../dispatch.js';
import * as vk from './constants.js';
import { type Device, type Handle, structure } from './device.js';
import type { DeviceMemory } from './memory.js';

export interface DescriptorSet {
  readonly layout: Handle;
  readonly set: Handle;
}

/** One filled set for each group up to the highest that is used. */
export function createDescriptorSets(
  device: Device,
  descriptors: readonly Descriptor[],
  memories: readonly DeviceMemory[],
): DescriptorSet[] {
  const setCount = Math.max(0, ...descriptors.map(({ group }) => group)) + 1;
  const sizes = Object.values(vk.descriptorTypes).map((type) => ({ type, count: descriptors.length + 1 }));
  const pool = device.create('DescriptorPool', { setCount, sizeCount: sizes.length, sizes: device.pack(sizes) });

  return Array.from({ length: setCount }, (_, group) => {
    const members = descriptors.filter((descriptor) => descriptor.group === group);
    const layout = createLayout(device, members);
    const info = structure('DescriptorSetAllocateInfo', { pool, count: 1, layouts: device.pack([layout]) });
    const set = device.get('vkAllocateDescriptorSets', device.handle, device.pack(info));
    const writes = members.map((descriptor) => {
      const { binding, element, type, memory } = descriptor;
      const resource = describe(device, descriptor, memory === undefined ? undefined : memories[memory]);
      const target = { set, binding, element, count: 1, type: vk.descriptorTypes[type] };
      return structure('WriteDescriptorSet', { target, image: null, buffer: null, texelView: null, ...resource });
    });
    device.call('vkUpdateDescriptorSets', device.handle, writes.length, device.pack(writes), 0, null);
    return { layout, set };
  });
}

function createLayout(device: Device, members: readonly Descriptor[]): Handle {
  const bindings = members
    .filter(({ element }) => element === 0)
    .map(({ binding, type }) => ({
      binding,
      type: vk.descriptorTypes[type],
      count: members.filter((member) => member.binding === binding).length,
      stages: vk.allStages,
      immutableSamplers: null,
    }));
  return device.create('DescriptorSetLayout', { count: bindings.length, bindings: device.pack(bindings) });
}

/** The one field of a descriptor write that its type calls for. */
function describe(device: Device, { type, sampler }: Descriptor, memory: DeviceMemory | undefined): Struct {
  if (!memory || memory.image) {
    const handles = { sampler: sampler ? createSampler(device, sampler) : 0n, view: memory?.image?.view ?? 0n };
    return { image: device.pack({ ...handles, layout: vk.imageLayouts.general }) };
  }
  const { buffer, format, paddedSize, words } = memory;
  const range = { offset: 0n, size: BigInt(type === 'uniform' ? paddedSize : words.byteLength) };
  if (type === 'uniform' || type === 'storage') return { buffer: device.pack({ buffer, range }) };
  return { texelView: device.pack([device.create('BufferView', { buffer, format: vk.formats[format], range })]) };
}

function createSampler(device: Device, { linear, repeat, compare, isPinned }: Sampler): Handle {
  const filter = linear ? vk.filters.linear : vk.filters.nearest;
  const addressMode = repeat ? vk.addressModes.repeat : vk.addressModes.clampToEdge;
  return device.create('Sampler', {
    filters: { magnify: filter, minify: filter, mipmap: filter },
    addressModes: [addressMode, addressMode, addressMode],
    lodBias: 0,
    anisotropy: { enabled: 0, maximum: 0 },
    comparison: { enabled: Number(compare), operator: vk.compareLess },
    lod: { minimum: 0, maximum: isPinned ? 0 : vk.noLodClamp },
    borderColor: 0,
    unnormalizedCoordinates: 0,
  });
}
