// Binds a case's resources as a WebGPU host would: by what the output reports, and nothing else. The pipeline's layout
// is made from the report too, so Dawn rejects one whose kinds, types or access modes are not those of the code.
import type { WgslBinding, WgslOptions, WgslOutput } from '@shader/compiler';
import { textureFormats } from '../../judges/dawn/textures.js';
import {
  type Descriptor,
  type Format,
  type ImageShape,
  type Memory,
  type Setup,
  wordsPerTexel,
} from '../../judges/dispatch.js';
import type { BindingLayout } from '../../judges/webgpu.js';
import { filler } from '../case/values.js';

type Report = Pick<WgslOutput, 'bindings' | 'immediateSize'>;

const textureAccesses = { read: 'read-only', write: 'write-only', read_write: 'read-write' } as const;

/** The set-up for our WGSL, with one layout for each descriptor. The case's memories keep their places. */
export function bindForWebGpu(
  { bindings, immediateSize }: Report,
  original: Setup,
): Setup & { layout: BindingLayout[] } {
  const memories = [...original.memories];
  const descriptors = bindings.map((reported): Descriptor => {
    const { kind, group, binding } = reported;
    const slot = { group, binding, element: 0 };
    if (kind === 'push' || kind === 'draw_parameters') {
      const words = kind === 'push' ? original.pushConstants : [...(original.bases ?? [0, 0]), 0];
      return { ...slot, type: 'uniform', memory: memories.push(padded({ words }, reported)) - 1 };
    }
    const { memory = -1, sampler } = givenFor(reported, original);
    if (kind === 'sampler') {
      if (!sampler) throw new Error(`the output takes '${reported.name}' for a sampler, and the case has none there`);
      return { ...slot, type: 'sampler', sampler: { ...sampler, compare: reported.type === 'sampler_comparison' } };
    }
    const isBuffer = kind === 'uniform' || kind === 'storage';
    memories[memory] = (isBuffer ? padded : reshaped)(memories[memory], reported);
    return { ...slot, type: kind === 'storage_texture' ? 'image' : kind, memory };
  });
  const layout = bindings.map((reported, index) => layoutOf(reported, descriptors[index], memories));
  const pushConstants = original.pushConstants.slice(0, immediateSize / 4);
  return { ...original, memories, descriptors, pushConstants, layout };
}

function givenFor({ name, source, element = 0 }: WgslBinding, { descriptors }: Setup): Descriptor {
  const given = descriptors.find(
    (at) => at.group === source?.group && at.binding === source.binding && at.element === element,
  );
  if (!given) throw new Error(`the output binds '${name}', which the case does not give`);
  return given;
}

/** WebGPU wants all of a struct to be bound, the padding at its end too. */
function padded(memory: Memory, { size = 0 }: WgslBinding): Memory {
  const length = Math.max(memory.words.length, Math.ceil(size / 4));
  return { ...memory, words: Array.from({ length }, (_, index) => memory.words[index] ?? filler) };
}

/** A texel buffer gets rows of two where they come out even, so that a case shows how they are addressed. */
function rowsOf({ words }: Memory, format: Format): ImageShape {
  const texels = words.length / wordsPerTexel[format];
  return { dimension: '2d', size: texels % 2 === 0 ? [2, texels / 2, 1] : [texels, 1, 1], levels: 1 };
}

/** A 1D texture, a cube or a texel buffer may be declared as 2D, with the same texels, if the output says so. */
function reshaped(memory: Memory, { type = '', contents }: WgslBinding): Memory {
  const dimension = /(\dd|cube)(_array)?/.exec(type)?.[0] as ImageShape['dimension'] | undefined;
  if (!dimension || !contents || !memory.format) return memory;
  return { ...memory, image: { ...(memory.image ?? rowsOf(memory, memory.format)), dimension } };
}

function layoutOf(
  reported: WgslBinding,
  { memory = -1, sampler }: Descriptor,
  memories: readonly Memory[],
): BindingLayout {
  const { kind, type = '', access = 'read' } = reported;
  if (sampler)
    return { sampler: { type: sampler.compare ? 'comparison' : sampler.linear ? 'filtering' : 'non-filtering' } };
  if (kind === 'uniform' || kind === 'push' || kind === 'draw_parameters') return { buffer: { type: 'uniform' } };
  if (kind === 'storage') return { buffer: { type: access === 'read' ? 'read-only-storage' : 'storage' } };
  if (type === 'texture_external') return { externalTexture: {} };
  const { format, image } = memories[memory];
  if (!format || !image)
    throw new Error(`the output takes '${reported.name}' for a texture, and the case has none there`);
  const viewDimension = image.dimension.replace('_', '-') as GPUTextureViewDimension;
  return kind === 'texture'
    ? {
        texture: { viewDimension, sampleType: sampleTypeOf(type, format), multisampled: type.includes('multisampled') },
      }
    : { storageTexture: { viewDimension, format: textureFormats[format], access: textureAccesses[access] } };
}

function sampleTypeOf(type: string, format: Format): GPUTextureSampleType {
  if (type.includes('depth')) return 'depth';
  if (type.endsWith('<u32>')) return 'uint';
  if (type.endsWith('<i32>')) return 'sint';
  return format === 'd32f' || type.includes('multisampled') ? 'unfilterable-float' : 'float';
}

/** A host knows the formats of its storage images, which a shader need not state. */
export function formatsOf({ descriptors, memories }: Setup): WgslOptions['formats'] {
  const entries = descriptors.flatMap(({ type, group, binding, memory = -1 }) => {
    const format = (type === 'image' || type === 'storage_texels') && memories[memory].format;
    return format ? [[`${group}:${binding}`, textureFormats[format]]] : [];
  });
  return Object.fromEntries(entries);
}
