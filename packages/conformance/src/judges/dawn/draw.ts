// One draw through WebGPU.
import type { Format, ImageShape, Memory } from '../dispatch.js';
import { attributeBytes, blankImage, type Frame, painterSource, painterWords } from '../draw.js';
import type { WgslDraw, WgslDrawResult, WgslStage } from '../webgpu.js';
import { createBuffer } from './buffers.js';
import { bindResources, createLayout, createResource, type Resource } from './resources.js';
import { Image, textureFormats } from './textures.js';

const vertexFormats = { rgba32f: 'float32x4', rgba32i: 'sint32x4', rgba32ui: 'uint32x4' } as const;
const writtenDepth: GPUDepthStencilState = { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'always' };

export async function runDraw(device: GPUDevice, draw: WgslDraw): Promise<WgslDrawResult> {
  const { frame, setup } = draw;
  // A fault of Tint's back end is an internal error.
  device.pushErrorScope('internal');
  device.pushErrorScope('validation');
  const pipeline = createPipeline(device, draw);
  const [rejection, internal] = [await device.popErrorScope(), await device.popErrorScope()];
  if (rejection) return { rejection: rejection.message };
  if (internal) return { error: internal.message };

  device.pushErrorScope('validation');
  const resources = setup.memories.map((memory, index) =>
    memory.image?.samples ? paint(device, memory) : createResource(device, setup, index),
  );
  const colors = frame.targets.map((format) => format && createTarget(device, frame, format));
  const depth = createTarget(device, frame, 'd32f');
  const encoder = device.createCommandEncoder();
  const pass = beginPass(
    encoder,
    colors.map((target) => target && { view: target.drawn, resolveTarget: target.resolved }),
    depth.drawn,
  );
  pass.setPipeline(pipeline);
  bindResources(device, pass, pipeline, setup, resources);
  drawMesh(device, pass, draw);
  pass.end();
  device.queue.submit([encoder.finish()]);
  const error = await device.popErrorScope();
  if (error) return { error: error.message };
  return {
    targets: await Promise.all(colors.map((target) => target?.image.read() ?? [])),
    depth: frame.samples > 1 ? [] : await depth.image.read(),
    observed: await Promise.all(frame.observed.map((index) => resources[index].read())),
  };
}

function createPipeline(device: GPUDevice, { vertex, fragment, frame, setup, layout }: WgslDraw): GPURenderPipeline {
  const stageOf = ({ code, entryPoint }: WgslStage): GPUProgrammableStage => ({
    module: device.createShaderModule({ code }),
    entryPoint,
  });
  const attributes = frame.mesh.attributes.map(({ location, format }, index) => ({
    shaderLocation: location,
    format: vertexFormats[format],
    offset: index * attributeBytes,
  }));
  return device.createRenderPipeline({
    layout: createLayout(device, setup, layout),
    vertex: { ...stageOf(vertex), buffers: [{ arrayStride: attributes.length * attributeBytes, attributes }] },
    fragment: { ...stageOf(fragment), targets: frame.targets.map((each) => each && { format: textureFormats[each] }) },
    depthStencil: writtenDepth,
    multisample: { count: frame.samples },
  });
}

interface Target {
  /** What is read back. */
  readonly image: Image;
  readonly drawn: GPUTextureView;
  readonly resolved?: GPUTextureView;
}

function createTarget(device: GPUDevice, { size, samples }: Frame, format: Format): Target {
  const shape = blankImage(size, format).image as ImageShape;
  const image = new Image(device, shape, format, GPUTextureUsage.RENDER_ATTACHMENT);
  if (samples === 1) return { image, drawn: image.view() };
  return { image, drawn: createMultisampled(device, shape, format), resolved: image.view() };
}

function createMultisampled(device: GPUDevice, { size }: ImageShape, format: Format): GPUTextureView {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
  return device.createTexture({ size, format: textureFormats[format], sampleCount: 4, usage }).createView();
}

function beginPass(
  encoder: GPUCommandEncoder,
  colors: readonly (Pick<GPURenderPassColorAttachment, 'view' | 'resolveTarget'> | null)[],
  depth: GPUTextureView,
): GPURenderPassEncoder {
  return encoder.beginRenderPass({
    colorAttachments: colors.map((color) => color && { ...color, loadOp: 'clear', storeOp: 'store' }),
    depthStencilAttachment: { view: depth, depthLoadOp: 'clear', depthClearValue: 0, depthStoreOp: 'store' },
  });
}

function drawMesh(
  device: GPUDevice,
  pass: GPURenderPassEncoder,
  { frame: { mesh, instances }, setup }: WgslDraw,
): void {
  pass.setVertexBuffer(0, createBuffer(device, mesh.vertices));
  pass.setIndexBuffer(createBuffer(device, mesh.indices), 'uint32');
  pass.drawIndexed(mesh.indices.length, instances, 0, ...(setup.bases ?? [0, 0]));
}

/** A multisampled texture. The painter writes both a colour and a depth, of which one is kept. */
function paint(device: GPUDevice, memory: Memory): Resource {
  const { words, format, image } = memory as Required<Memory>;
  const colorFormat = format === 'd32f' ? 'rgba8' : format;
  const [color, depth] = ([colorFormat, 'd32f'] as const).map((each) => createMultisampled(device, image, each));
  const module = device.createShaderModule({ code: painterSource });
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format: textureFormats[colorFormat] }] },
    depthStencil: writtenDepth,
    multisample: { count: 4 },
  });
  const entries = [{ binding: 0, resource: { buffer: createBuffer(device, painterWords(image.size, words)) } }];
  const encoder = device.createCommandEncoder();
  const pass = beginPass(encoder, [{ view: color }], depth);
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.draw(3);
  pass.end();
  device.queue.submit([encoder.finish()]);
  return { binding: format === 'd32f' ? depth : color, read: async () => [...words] };
}
