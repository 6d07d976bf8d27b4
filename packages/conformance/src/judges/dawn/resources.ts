// What a dispatch and a draw have in common: their layout and their resources.
import type { Descriptor, Sampler, Setup } from '../dispatch.js';
import type { BindingLayout } from '../webgpu.js';
import { createBuffer, readBuffer } from './buffers.js';
import { Image } from './textures.js';

type Bound = Pick<Setup, 'memories' | 'descriptors' | 'pushConstants'>;

export interface Resource {
  readonly binding: GPUBindingResource;
  read(): Promise<number[]>;
}

export function createLayout(
  device: GPUDevice,
  { descriptors, pushConstants }: Bound,
  layout: readonly BindingLayout[] | undefined,
): GPUPipelineLayout | 'auto' {
  if (!layout) return 'auto';
  const groups = Array.from(
    { length: Math.max(...descriptors.map(({ group }) => group)) + 1 },
    (): GPUBindGroupLayoutEntry[] => [],
  );
  for (const [index, { group, binding }] of descriptors.entries()) {
    groups[group].push({ visibility: GPUShaderStage.COMPUTE, ...layout[index], binding });
  }
  const bindGroupLayouts = groups.map((entries) => device.createBindGroupLayout({ entries }));
  return device.createPipelineLayout({ bindGroupLayouts, immediateSize: 4 * pushConstants.length });
}

export function createResource(device: GPUDevice, { memories, descriptors }: Bound, index: number): Resource {
  const { words, format, image } = memories[index];
  if (image && format) {
    const isStorage = descriptors.some((at) => at.memory === index && at.type === 'image');
    const { STORAGE_BINDING, TEXTURE_BINDING } = GPUTextureUsage;
    const texture = new Image(device, image, format, isStorage ? STORAGE_BINDING : TEXTURE_BINDING);
    texture.write(words);
    return { binding: texture.view(), read: () => texture.read() };
  }
  const buffer = createBuffer(device, words);
  const { size } = buffer;
  return {
    binding: { buffer },
    read: () => readBuffer(device, size, (encoder, copy) => encoder.copyBufferToBuffer(buffer, 0, copy, 0, size)),
  };
}

export function bindResources(
  device: GPUDevice,
  pass: GPUComputePassEncoder | GPURenderPassEncoder,
  pipeline: GPUPipelineBase,
  { descriptors, pushConstants }: Bound,
  resources: readonly Resource[],
): void {
  const entryOf = ({ binding, memory, sampler }: Descriptor): GPUBindGroupEntry => ({
    binding,
    resource:
      memory === undefined ? device.createSampler(sampler && describeSampler(sampler)) : resources[memory].binding,
  });
  for (const group of new Set(descriptors.map(({ group }) => group))) {
    const entries = descriptors.filter((at) => at.group === group).map(entryOf);
    pass.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }));
  }
  if (pushConstants.length > 0) pass.setImmediates(0, Uint32Array.from(pushConstants));
}

function describeSampler({ linear, repeat, compare, isPinned }: Sampler): GPUSamplerDescriptor {
  const filter = linear ? 'linear' : 'nearest';
  const mode = repeat ? 'repeat' : 'clamp-to-edge';
  return {
    ...{ minFilter: filter, magFilter: filter, mipmapFilter: filter },
    ...{ addressModeU: mode, addressModeV: mode, addressModeW: mode },
    ...(compare && { compare: 'less' }),
    ...(isPinned && { lodMaxClamp: 0 }),
  };
}
