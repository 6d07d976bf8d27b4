import type { Struct } from '../../tools/struct.js';
import { floatBits, type Specialization } from '../dispatch.js';
import { attributeBytes, type Mesh, type SpirvStage, type Stages } from '../draw.js';
import * as vk from './constants.js';
import { type Device, type Handle, structure } from './device.js';
import { describeStage } from './pipeline.js';
import type { RenderPass } from './render-pass.js';

export interface GraphicsState extends Stages<SpirvStage> {
  readonly layout: Handle;
  readonly pass: RenderPass;
  readonly attributes: Mesh['attributes'];
  readonly isYDown: boolean;
  /** Those of the fragment shader. */
  readonly specializations?: readonly Specialization[];
}

const zeros = (count: number): number[] => new Array<number>(count).fill(0);

/** Filled triangles of either winding, with no blending. Counter-clockwise ones face the front, as in WebGPU. */
export function createGraphicsPipeline(device: Device, state: GraphicsState): Handle {
  const { pack } = device;
  const { pass, vertex, fragment } = state;
  const part = (name: Parameters<typeof structure>[0], fields: Struct): Buffer =>
    pack(structure(name, { flags: 0, ...fields }));
  const stages = [
    describeStage(device, vk.vertexStage, vertex),
    describeStage(device, vk.fragmentStage, fragment, state.specializations),
  ];
  const info = part('GraphicsPipelineCreateInfo', {
    stageCount: stages.length,
    stages: pack(stages),
    vertexInput: part('VertexInputState', vertexInput(device, state.attributes)),
    inputAssembly: part('InputAssemblyState', { topology: vk.triangleList, restart: 0 }),
    tessellation: null,
    viewport: part('ViewportState', viewport(device, state)),
    rasterization: part('RasterizationState', { modes: zeros(5), depthBias: zeros(4), lineWidth: floatBits(1) }),
    multisample: part('MultisampleState', { samples: pass.samples, shading: zeros(2), mask: null, alpha: zeros(2) }),
    depthStencil: part('DepthStencilState', { test: 1, write: 1, compare: vk.compareAlways, others: zeros(18) }),
    colorBlend: part('ColorBlendState', {
      logic: zeros(2),
      count: pass.colors.length,
      attachments: pack(Array.from(pass.colors, () => ({ blending: zeros(7), writeMask: vk.allChannels }))),
      constants: zeros(4),
    }),
    dynamicState: null,
    layout: state.layout,
    renderPass: pass.handle,
    subpass: 0,
    basePipeline: 0n,
    basePipelineIndex: -1,
  });
  return device.own('vkDestroyPipeline', device.get('vkCreateGraphicsPipelines', device.handle, 0n, 1, info, null));
}

function vertexInput({ pack }: Device, attributes: Mesh['attributes']): Struct {
  const descriptions = attributes.map(({ location, format }, index) => ({
    location,
    binding: 0,
    format: vk.formats[format],
    offset: index * attributeBytes,
  }));
  return {
    bindingCount: Math.min(1, attributes.length),
    bindings: pack({ binding: 0, stride: attributes.length * attributeBytes, perInstance: 0 }),
    attributes: { count: attributes.length, descriptions: pack(descriptions) },
  };
}

/** A negative height turns clip y up. */
function viewport({ pack }: Device, { pass: { width, height }, isYDown }: GraphicsState): Struct {
  const bounds = isYDown ? [0, 0, width, height, 0, 1] : [0, height, width, -height, 0, 1];
  return {
    viewportCount: 1,
    viewports: pack(bounds.map(floatBits)),
    scissors: { count: 1, rectangles: pack([0, 0, width, height]) },
  };
}
