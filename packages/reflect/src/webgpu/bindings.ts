// The layout of one binding. Where WebGPU allows a choice, it is the one that the most resources fit.
import { ShaderError } from '@shader/ir';
import type { BindingLayout, SampleType, StorageFormat, ViewDimension, WrittenBinding } from './descriptors.js';

/** What an entry point does with the texture or sampler behind a binding. */
export interface Usage {
  readonly isSampled: boolean;
  /** Whether WebGPU lets it take part in filtering. */
  readonly filters: boolean;
}

const storageAccesses = { read: 'read-only', write: 'write-only', read_write: 'read-write' } as const;
const textureType = /^texture_(?:storage_|(depth_))?(multisampled_)?([123]d|cube)(_array)?(?:<(\w+))?/;

export function bindingLayoutOf(binding: WrittenBinding, usage: Usage | undefined): BindingLayout {
  const { kind, type, access, size: minBindingSize = 0 } = binding;
  switch (kind) {
    case 'storage':
      return { buffer: { type: access === 'read' ? 'read-only-storage' : 'storage', minBindingSize } };
    case 'sampler':
      if (type === 'sampler_comparison') return { sampler: { type: 'comparison' } };
      return { sampler: { type: usage?.filters ? 'filtering' : 'non-filtering' } };
    case 'texture':
    case 'storage_texture':
      return type === 'texture_external' ? { externalTexture: {} } : textureLayoutOf(binding, usage);
    default:
      return { buffer: { type: 'uniform', minBindingSize } };
  }
}

function textureLayoutOf({ type = '', access }: WrittenBinding, usage: Usage | undefined): BindingLayout {
  const match = textureType.exec(type);
  if (!match) throw new ShaderError('option', `'${type}' is no texture type of WGSL`);
  const [, depth, multisampled, dimension, array, texel] = match;
  const viewDimension = (array ? `${dimension}-array` : dimension) as ViewDimension;
  if (access)
    return { storageTexture: { access: storageAccesses[access], format: texel as StorageFormat, viewDimension } };
  const sampleType = depth ? 'depth' : sampleTypeOf(texel, usage);
  return { texture: { sampleType, viewDimension, multisampled: multisampled !== undefined } };
}

function sampleTypeOf(channel: string, usage: Usage | undefined): SampleType {
  if (channel !== 'f32') return channel === 'i32' ? 'sint' : 'uint';
  return usage?.isSampled && usage.filters ? 'float' : 'unfilterable-float';
}
