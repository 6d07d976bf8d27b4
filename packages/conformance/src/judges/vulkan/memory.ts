import type { Struct } from '../../tools/struct.js';
import { type Format, type ImageShape, levelsOf, type Memory } from '../dispatch.js';
import * as vk from './constants.js';
import { type Device, type Handle, structure } from './device.js';

/** A memory on the device. An image is filled from the buffer, and read back through it. */
export interface DeviceMemory {
  readonly buffer: Handle;
  /** The buffer's size: whole rows of 16 bytes, since that is how a constant buffer is read. */
  readonly paddedSize: number;
  readonly words: Uint32Array;
  readonly format: Format;
  readonly image?: DeviceImage;
}

export interface DeviceImage {
  readonly handle: Handle;
  readonly view: Handle;
  readonly format: number;
  readonly samples: number;
  readonly range: Struct;
  /** Empty for a multisampled image, which cannot be copied. */
  readonly copies: readonly Struct[];
}

const exclusive = { sharingMode: 0, queueFamilyCount: 0, queueFamilies: null };

export function createMemory(device: Device, { words, format = 'r32ui', image }: Memory): DeviceMemory {
  const paddedSize = Math.ceil(words.length / 4) * 16;
  const buffer = device.create('Buffer', { size: BigInt(paddedSize), usage: vk.everyBufferUsage, ...exclusive });
  const mapped = device.map(device.allocate('Buffer', buffer), paddedSize).fill(0).subarray(0, words.length);
  mapped.set(words);
  return { buffer, paddedSize, words: mapped, format, image: image && createImage(device, image, format) };
}

function createImage(device: Device, shape: ImageShape, format: Format): DeviceImage {
  const { imageType, viewType, flags } = vk.imageKinds[shape.dimension];
  const levels = levelsOf(shape, format);
  const [{ width, height, depth, layers }] = levels;
  const isDepth = format === 'd32f';
  const { samples = 1 } = shape;
  const { transfer, sampled, input, ...usages } = vk.imageUsages;
  const handle = device.create('Image', {
    flags,
    imageType,
    format: vk.formats[format],
    extent: { width, height, depth },
    levels: levels.length,
    layers,
    samples,
    tiling: 0,
    usage: transfer | sampled | input | (isDepth ? usages.depth : usages.storage | usages.color),
    ...exclusive,
    initialLayout: vk.imageLayouts.undefined,
  });
  device.allocate('Image', handle);

  const aspect = isDepth ? vk.imageAspects.depth : vk.imageAspects.color;
  const range = { aspect, firstLevel: 0, levels: levels.length, firstLayer: 0, layers };
  const view = device.create('ImageView', {
    handle,
    viewType,
    format: vk.formats[format],
    swizzle: [0, 0, 0, 0],
    range,
  });
  const copies = levels.map(({ width, height, depth }, level) => ({
    bufferOffset: BigInt(levels.slice(0, level).reduce((bytes, { wordCount }) => bytes + 4 * wordCount, 0)),
    rowLength: 0,
    imageHeight: 0,
    subresource: { aspect, level, firstLayer: 0, layers },
    offset: [0, 0, 0],
    extent: { width, height, depth },
  }));
  return { handle, view, format: vk.formats[format], samples, range, copies: samples > 1 ? [] : copies };
}

/** One layer of a 2D image, to draw into. */
export function layerOf(device: Device, image: DeviceImage, firstLayer: number): DeviceImage {
  const { handle, format } = image;
  const range = { ...image.range, firstLayer, layers: 1 };
  const { viewType } = vk.imageKinds['2d'];
  return { ...image, view: device.create('ImageView', { handle, viewType, format, swizzle: [0, 0, 0, 0], range }) };
}

export function recordUpload(device: Device, commands: Handle, { buffer, image }: DeviceMemory): void {
  if (!image) return;
  const { handle, range, copies } = image;
  const transition = structure('ImageMemoryBarrier', {
    access: { before: 0, after: vk.accesses.write },
    layout: { before: vk.imageLayouts.undefined, after: vk.imageLayouts.general },
    queueFamily: { before: vk.ignoredQueueFamily, after: vk.ignoredQueueFamily },
    handle,
    range,
  });
  const { allCommands } = vk.pipelineStages;
  device.call(
    'vkCmdPipelineBarrier',
    commands,
    allCommands,
    allCommands,
    0,
    0,
    null,
    0,
    null,
    1,
    device.pack(transition),
  );
  if (copies.length === 0) return;
  const regions = device.pack(copies);
  device.call('vkCmdCopyBufferToImage', commands, buffer, handle, vk.imageLayouts.general, copies.length, regions);
}

export function recordDownload(device: Device, commands: Handle, { buffer, image }: DeviceMemory): void {
  if (!image?.copies.length) return;
  const { handle, copies } = image;
  const regions = device.pack(copies);
  device.call('vkCmdCopyImageToBuffer', commands, handle, vk.imageLayouts.general, buffer, copies.length, regions);
}

/** Makes every write so far visible to later commands and to the host. */
export function recordBarrier(device: Device, commands: Handle): void {
  const { read, write, hostRead } = vk.accesses;
  const { allCommands, host } = vk.pipelineStages;
  const barrier = device.pack(structure('MemoryBarrier', { before: write, after: read | write | hostRead }));
  device.call('vkCmdPipelineBarrier', commands, allCommands, allCommands | host, 0, 1, barrier, 0, null, 0, null);
}
