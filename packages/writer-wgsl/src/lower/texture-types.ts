// How a texture is declared. Where WGSL lacks its kind, it is one that holds the same texels.
import { bindingKey, Flag, type GlobalVariable, type Instruction, resourceName } from '@shader/ir';
import { channelOf, type ScalarType, type TexelFormat, type TextureShape, type TextureType } from '@shader/types';
import { isBaselineFormat } from '@shader/wgsl';
import { Use } from '../analysis/survey.js';
import type { Writer } from '../writer.js';

export interface TextureForm {
  readonly shape: TextureShape;
  readonly channel: ScalarType;
  readonly isExternal: boolean;
  /** For a storage texture. */
  readonly access: 'read' | 'write' | 'read_write' | undefined;
  /** What the host must bind, if that is not what the source says. */
  readonly contents: string | undefined;
}

export function chooseForm(
  writer: Writer,
  variable: Instruction,
  { shape: source, element: channel }: TextureType,
): TextureForm {
  const { dimension, arrayed, multisampled, depth, format } = source;
  const use = writer.survey.uses[variable.id];
  if (multisampled && (arrayed || format)) writer.unsupported(`multisampled ${format ? 'storage' : 'array'} textures`);
  if (channel.bits !== 32) writer.unsupported(`textures of ${channel.bits}-bit channels`);
  let shape = source;
  let contents: string | undefined;
  if (dimension === 'subpass') {
    shape = { ...source, dimension: '2d', format: undefined };
    contents = `input attachment ${(variable as GlobalVariable).data.attachment}, as a 2D texture`;
  } else if (dimension === '1d' && (arrayed || depth || use & Use.Elaborate)) {
    shape = { ...source, dimension: '2d' };
    contents = 'the 1D texture, as a 2D one that is one texel high';
  } else if (dimension === 'buffer') {
    shape = { ...source, dimension: '2d' };
    contents = 'the texel buffer, row by row in a 2D texture of any width';
  } else if (dimension === 'cube' && format) {
    shape = { ...source, dimension: '2d', arrayed: true };
    contents = 'the faces of the cube, as the layers of a 2D array';
  }
  if (shape.format === 'unknown')
    shape = { ...shape, format: givenFormat(writer, variable as GlobalVariable, channel) };
  else if (format && channelOf(format) !== channel)
    writer.unsupported(`texture of ${format} whose texels are read with the other sign`);
  const access = shape.format && accessOf(variable, use);
  if (access === 'read_write' && !(variable.flags & Flag.Defined) && !/^r32/.test(shape.format as string))
    writer.warn(
      `a texture of ${shape.format} is read and written, which takes 'texture-formats-tier2' or cannot be bound`,
    );
  return {
    shape,
    channel,
    contents,
    isExternal: (variable.flags & Flag.External) !== 0,
    access,
  };
}

/** A WGSL source has said what the host binds. For any other, the narrowest access suits the most formats. */
function accessOf({ flags }: Instruction, use: number): TextureForm['access'] {
  const isHeeded = !(flags & Flag.ReadOnly && use & Use.Written) && !(flags & Flag.WriteOnly && use & Use.Read);
  if (flags & Flag.Defined && isHeeded)
    return flags & Flag.ReadOnly ? 'read' : flags & Flag.WriteOnly ? 'write' : 'read_write';
  if (use & Use.Written) return use & Use.Read ? 'read_write' : 'write';
  return use & Use.Read || flags & Flag.ReadOnly ? 'read' : 'write';
}

function givenFormat(writer: Writer, variable: GlobalVariable, channel: ScalarType): TexelFormat {
  const { formats = {} } = writer.options;
  const name = resourceName(variable);
  const key = [name, bindingKey(variable.data)].find((each) => Object.hasOwn(formats, each));
  if (key === undefined || formats[key] === 'unknown')
    return writer.unsupported('storage texture without a format', `the option 'formats' can give one for '${name}'`);
  const format = formats[key];
  return channelOf(format) === channel
    ? format
    : writer.fail('option', `the format ${format} does not hold what '${name}' does`);
}

export function textureTypeName(writer: Writer, { shape, channel, isExternal, access }: TextureForm): string {
  const { dimension, arrayed, multisampled, depth, format } = shape;
  if (isExternal) return 'texture_external';
  const name = `${multisampled ? 'multisampled_' : ''}${dimension}${arrayed ? '_array' : ''}`;
  if (!format) return depth ? `texture_depth_${name}` : `texture_${name}<${writer.types.name(channel)}>`;
  if (!isBaselineFormat(format)) writer.require('texture_formats_tier1');
  if (access !== 'write') writer.require('readonly_and_readwrite_storage_textures');
  return `texture_storage_${name}<${format}, ${access}>`;
}
