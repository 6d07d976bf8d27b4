import type { Format, ImageShape } from '../dispatch.js';
import { blankImage, type Draw, type Frame, painterWords, type Rendering } from '../draw.js';
import { graphicsBindPoint, indices32 } from './constants.js';
import type { Device, Handle } from './device.js';
import { createGraphicsPipeline } from './graphics-pipeline.js';
import {
  createMemory,
  type DeviceImage,
  type DeviceMemory,
  layerOf,
  recordBarrier,
  recordDownload,
  recordUpload,
} from './memory.js';
import { createBindings, submit } from './pipeline.js';
import { createRenderPass } from './render-pass.js';

export function runDraw(device: Device, draw: Draw): Rendering {
  const { frame, setup } = draw;
  const memories = setup.memories.map((memory) => createMemory(device, memory));
  const colors = frame.targets.map((format) => (format ? createTarget(device, frame, format) : undefined));
  const depth = createTarget(device, frame, 'd32f');
  const inputs: DeviceImage[] = [];
  for (const { attachment, memory = -1 } of setup.descriptors)
    if (attachment !== undefined) inputs[attachment] = memories[memory].image as DeviceImage;
  const pass = createRenderPass(device, {
    colors: colors.map((target) => target?.drawn.image),
    resolves: frame.samples > 1 ? colors.map((target) => target?.read.image) : undefined,
    depth: depth.drawn.image,
    inputs,
    ...{ width: frame.size, height: frame.size, samples: frame.samples },
  });
  const bindings = createBindings(device, setup, memories);
  const { attributes } = frame.mesh;
  const state = { ...draw, ...frame, ...setup, layout: bindings.layout, pass, attributes };
  const pipeline = createGraphicsPipeline(device, state);
  const targets = [...colors, depth].filter((target) => target !== undefined);
  const observed = frame.observed.map((index) => memories[index]);

  submit(device, (commands) => {
    for (const memory of new Set([...memories, ...targets.flatMap(({ drawn, read }) => [drawn, read])]))
      recordUpload(device, commands, memory);
    for (const [index, memory] of memories.entries())
      if (memory.image && memory.image.samples > 1) recordPainting(device, commands, draw, index, memory.image);
    recordBarrier(device, commands);
    pass.record(commands, () => {
      device.call('vkCmdBindPipeline', commands, graphicsBindPoint, pipeline);
      bindings.record(commands, graphicsBindPoint);
      recordMesh(device, commands, draw);
    });
    recordBarrier(device, commands);
    for (const memory of [...observed, ...targets.map(({ read }) => read)]) recordDownload(device, commands, memory);
    recordBarrier(device, commands);
  });
  return {
    targets: colors.map((target) => [...(target?.read.words ?? [])]),
    depth: frame.samples > 1 ? [] : [...depth.read.words],
    observed: observed.map(({ words }) => [...words]),
  };
}

/** The image that is drawn into, and the one that is read back. They differ if there are several samples. */
function createTarget(
  device: Device,
  { size, samples }: Frame,
  format: Format,
): Record<'drawn' | 'read', DeviceMemory> {
  const blank = blankImage(size, format);
  const read = createMemory(device, blank);
  if (samples === 1) return { drawn: read, read };
  return { drawn: createMemory(device, { ...blank, image: { ...(blank.image as ImageShape), samples } }), read };
}

function recordMesh(device: Device, commands: Handle, { frame: { mesh, instances }, setup }: Draw): void {
  const { pack } = device;
  const [baseVertex, baseInstance] = setup.bases ?? [0, 0];
  if (mesh.attributes.length > 0) {
    const { buffer } = createMemory(device, { words: mesh.vertices });
    device.call('vkCmdBindVertexBuffers', commands, 0, 1, pack([buffer]), pack([0n]));
  }
  device.call('vkCmdBindIndexBuffer', commands, createMemory(device, { words: mesh.indices }).buffer, 0n, indices32);
  device.call('vkCmdDrawIndexed', commands, mesh.indices.length, instances, 0, baseVertex, baseInstance);
}

function recordPainting(device: Device, commands: Handle, draw: Draw, index: number, image: DeviceImage): void {
  const { words, format, image: shape } = draw.setup.memories[index];
  if (!draw.painter || !shape) throw new Error('a draw with multisampled images needs a painter');
  const [width, height, layers] = shape.size;
  const source = createMemory(device, { words: painterWords(shape.size, words) });
  const descriptors = [{ type: 'storage', group: 0, binding: 0, element: 0, memory: 0 } as const];
  const bindings = createBindings(device, { descriptors, pushConstants: [] }, [source]);
  for (let layer = 0; layer < layers; layer++) {
    const target = layerOf(device, image, layer);
    const attachments = format === 'd32f' ? { colors: [], depth: target } : { colors: [target] };
    const pass = createRenderPass(device, { ...attachments, inputs: [], width, height, samples: image.samples });
    const state = { ...draw.painter, layout: bindings.layout, pass, attributes: [], isYDown: true };
    pass.record(commands, () => {
      device.call('vkCmdBindPipeline', commands, graphicsBindPoint, createGraphicsPipeline(device, state));
      bindings.record(commands, graphicsBindPoint);
      device.call('vkCmdDraw', commands, 3, 1, 0, layer);
    });
  }
}
