// One dispatch through WebGPU.
import type { Descriptor, Memory, Sampler } from '../dispatch.js';
import type { WgslDispatch, WgslResult } from '../webgpu.js';
import { createBuffer, readBuffer } from './buffers.js';
import { Image } from './textures.js';

interface Resource {
  readonly binding: GPUBindingResource;
  read(): Promise<number[]>;
}

export async function runDispatch(device: GPUDevice, dispatch: WgslDispatch): Promise<WgslResult> {
  const { code, entryPoint, constants, memories, descriptors } = dispatch;
  const lacking = descriptors.find(({ type, element }) => /combined|texels/.test(type) || element > 0);
  if (lacking) return { error: `WebGPU cannot bind what the case has at ${lacking.group}.${lacking.binding}` };

  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  const layout = createLayout(device, dispatch);
  const pipeline = device.createComputePipeline({ layout, compute: { module, entryPoint, constants } });
  const rejection = await device.popErrorScope();
  if (rejection) return { rejection: rejection.message };

  device.pushErrorScope('validation');
  const resources = memories.map((memory, index) => {
    const isStorageImage = descriptors.some((at) => at.memory === index && at.type === 'image');
    return createResource(device, memory, isStorageImage);
  });
  submit(device, pipeline, dispatch, resources);
  const error = await device.popErrorScope();
  return error ? { error: error.message } : { contents: await Promise.all(resources.map((each) => each.read())) };
}

function createLayout(device: GPUDevice, dispatch: WgslDispatch): GPUPipelineLayout | 'auto' {
  const { layout, descriptors, pushConstants } = dispatch;
  if (!layout) return 'auto';
  const groups = Array.from(
    { length: Math.max(...descriptors.map(({ group }) => group)) + 1 },
    (): GPUBindGroupLayoutEntry[] => [],
  );
  for (const [index, { group, binding }] of descriptors.entries()) {
    groups[group].push({ ...layout[index], binding, visibility: GPUShaderStage.COMPUTE });
  }
  const bindGroupLayouts = groups.map((entries) => device.createBindGroupLayout({ entries }));
  return device.createPipelineLayout({ bindGroupLayouts, immediateSize: 4 * pushConstants.length });
}

function createResource(device: GPUDevice, { words, format, image }: Memory, isStorageImage: boolean): Resource {
  if (image && format) {
    const texture = new Image(device, image, format, isStorageImage);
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

function submit(device: GPUDevice, pipeline: GPUComputePipeline, dispatch: WgslDispatch, resources: Resource[]): void {
  const { descriptors, pushConstants, workgroups } = dispatch;
  const entryOf = ({ binding, memory, sampler }: Descriptor): GPUBindGroupEntry => ({
    binding,
    resource:
      memory === undefined ? device.createSampler(sampler && describeSampler(sampler)) : resources[memory].binding,
  });
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  for (const group of new Set(descriptors.map(({ group }) => group))) {
    const entries = descriptors.filter((at) => at.group === group).map(entryOf);
    pass.setBindGroup(group, device.createBindGroup({ layout: pipeline.getBindGroupLayout(group), entries }));
  }
  if (pushConstants.length > 0) pass.setImmediates(0, Uint32Array.from(pushConstants));
  pass.dispatchWorkgroups(...workgroups);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

function describeSampler({ linear, repeat, compare }: Sampler): GPUSamplerDescriptor {
  const filter = linear ? 'linear' : 'nearest';
  const mode = repeat ? 'repeat' : 'clamp-to-edge';
  return {
    ...{ minFilter: filter, magFilter: filter, mipmapFilter: filter },
    ...{ addressModeU: mode, addressModeV: mode, addressModeW: mode },
    ...(compare && { compare: 'less' }),
  };
}
