import type { Struct } from '../../tools/struct.js';
import * as vk from './constants.js';
import { type Device, type Handle, structure } from './device.js';
import type { DeviceImage } from './memory.js';

/** The images of a pass with one subpass. A hole in a list is an unused location or index. */
export interface Attachments {
  readonly colors: readonly (DeviceImage | undefined)[];
  /** Where multisampled colours are averaged into. */
  readonly resolves?: readonly (DeviceImage | undefined)[];
  readonly inputs: readonly (DeviceImage | undefined)[];
  readonly depth?: DeviceImage;
  readonly width: number;
  readonly height: number;
  readonly samples: number;
}

export interface RenderPass extends Attachments {
  readonly handle: Handle;
  /** Records a pass whose commands are those of `draw`. */
  record(commands: Handle, draw: () => void): void;
}

export function createRenderPass(device: Device, attachments: Attachments): RenderPass {
  const { pack } = device;
  const { colors, resolves, inputs, depth, width, height } = attachments;
  const images = [...colors, ...(resolves ?? []), ...inputs, depth].filter((image) => image !== undefined);
  const references = (list: readonly (DeviceImage | undefined)[]): Buffer =>
    pack(Array.from(list, (image) => [image ? images.indexOf(image) : vk.unusedAttachment, vk.imageLayouts.general]));
  const subpass = {
    flags: 0,
    bindPoint: vk.graphicsBindPoint,
    inputs: { count: inputs.length, references: references(inputs) },
    colors: { count: colors.length, references: references(colors), resolves: resolves ? references(resolves) : null },
    depth: depth ? references([depth]) : null,
    preserved: { count: 0, indices: null },
  };
  const handle = device.create('RenderPass', {
    attachmentCount: images.length,
    attachments: pack(images.map((image) => describe(image, inputs.includes(image)))),
    subpasses: { count: 1, descriptions: pack(subpass) },
    dependencies: { count: 0, descriptions: null },
  });
  const views = { count: images.length, handles: pack(images.map(({ view }) => view)) };
  const framebuffer = device.create('Framebuffer', { renderPass: handle, views, width, height, layers: 1 });
  const clearValues = { count: images.length, values: pack(images.map(() => [0, 0, 0, 0])) };
  const begin = structure('RenderPassBeginInfo', { handle, framebuffer, area: [0, 0, width, height], clearValues });
  return {
    ...attachments,
    handle,
    record(commands, draw) {
      device.call('vkCmdBeginRenderPass', commands, pack(begin), 0);
      draw();
      device.call('vkCmdEndRenderPass', commands);
    },
  };
}

function describe({ format, samples }: DeviceImage, isKept: boolean): Struct {
  const load = isKept ? vk.loadOperations.load : vk.loadOperations.clear;
  return {
    flags: 0,
    format,
    samples,
    operations: { load, store: 0, stencilLoad: load, stencilStore: 0 },
    layout: { before: vk.imageLayouts.general, after: vk.imageLayouts.general },
  };
}
