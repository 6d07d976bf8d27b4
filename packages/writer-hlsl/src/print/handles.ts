import type { CombinedType, SamplerType, TexelFormat, TextureShape, TextureType } from '@shader/types';
import type { Writer } from '../writer.js';

/** How many channels a texture's HLSL type has. Atomics need exactly one. */
export function channelCount(format: TexelFormat | undefined): number {
  if (format === undefined || format === 'unknown' || !/^rg?\d/.test(format)) return 4;
  return format === 'rg11b10ufloat' ? 3 : format.startsWith('rg') ? 2 : 1;
}

export function samplerTypeName(compares: boolean): string {
  return compares ? 'SamplerComparisonState' : 'SamplerState';
}

/** The type of a sampler, of a texture, or of the texture half of a pair. */
export function handleTypeName(writer: Writer, type: TextureType | SamplerType | CombinedType): string {
  if (type.kind === 'sampler') return samplerTypeName(type.comparison);
  const { shape, element } = type.kind === 'combined' ? type.element : type;
  const { format } = shape;
  if (element.bits === 64) writer.unsupported('texture of 64-bit texels');
  if (format && shape.multisampled) writer.requireModel(67, 'a multisampled storage texture');
  const normalization = format?.endsWith('unorm') ? 'unorm ' : format?.endsWith('snorm') ? 'snorm ' : '';
  const channels = channelCount(format);
  const texel = `${normalization}${writer.types.name(element)}${channels > 1 ? channels : ''}`;
  return `${format ? writer.resources.writablePrefix : ''}${shapeName(shape)}<${texel}>`;
}

function shapeName({ dimension, arrayed, multisampled, format }: TextureShape): string {
  if (dimension === 'buffer') return 'Buffer';
  // A storage cube is addressed by face, as an array is by layer.
  if (dimension === 'cube' && format) return 'Texture2DArray';
  const base = dimension === 'cube' ? 'Cube' : dimension === 'subpass' ? '2D' : dimension.toUpperCase();
  return `Texture${base}${multisampled ? 'MS' : ''}${arrayed ? 'Array' : ''}`;
}
