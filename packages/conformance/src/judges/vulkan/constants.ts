// The numbers of vulkan_core.h that a dispatch or a draw needs.
import type { DescriptorType, Format, ImageShape } from '../dispatch.js';

export const structureTypes = {
  ApplicationInfo: 0,
  InstanceCreateInfo: 1,
  DeviceQueueCreateInfo: 2,
  DeviceCreateInfo: 3,
  SubmitInfo: 4,
  MemoryAllocateInfo: 5,
  BufferCreateInfo: 12,
  BufferViewCreateInfo: 13,
  ImageCreateInfo: 14,
  ImageViewCreateInfo: 15,
  ShaderModuleCreateInfo: 16,
  PipelineShaderStageCreateInfo: 18,
  VertexInputState: 19,
  InputAssemblyState: 20,
  ViewportState: 22,
  RasterizationState: 23,
  MultisampleState: 24,
  DepthStencilState: 25,
  ColorBlendState: 26,
  GraphicsPipelineCreateInfo: 28,
  ComputePipelineCreateInfo: 29,
  PipelineLayoutCreateInfo: 30,
  SamplerCreateInfo: 31,
  DescriptorSetLayoutCreateInfo: 32,
  DescriptorPoolCreateInfo: 33,
  DescriptorSetAllocateInfo: 34,
  WriteDescriptorSet: 35,
  FramebufferCreateInfo: 37,
  RenderPassCreateInfo: 38,
  CommandPoolCreateInfo: 39,
  CommandBufferAllocateInfo: 40,
  CommandBufferBeginInfo: 42,
  RenderPassBeginInfo: 43,
  ImageMemoryBarrier: 45,
  MemoryBarrier: 46,
  PhysicalDeviceVulkan11Features: 49,
  PhysicalDeviceVulkan12Features: 51,
  PhysicalDeviceVulkan13Features: 53,
  PhysicalDeviceFeatures2: 1000059000,
  PhysicalDeviceMaintenance8Features: 1000574000,
};

export const descriptorTypes = {
  sampler: 0,
  combined: 1,
  texture: 2,
  image: 3,
  texels: 4,
  storage_texels: 5,
  uniform: 6,
  storage: 7,
  attachment: 10,
} satisfies Record<DescriptorType, number>;

export const formats = {
  rgba8: 37,
  rgba16f: 97,
  r32ui: 98,
  r32i: 99,
  r32f: 100,
  rg32ui: 101,
  rg32i: 102,
  rg32f: 103,
  rgba32ui: 107,
  rgba32i: 108,
  rgba32f: 109,
  d32f: 126,
} satisfies Record<Format, number>;

export const imageKinds = {
  '1d': { imageType: 0, viewType: 0, flags: 0 },
  '2d': { imageType: 1, viewType: 1, flags: 0 },
  '3d': { imageType: 2, viewType: 2, flags: 0 },
  cube: { imageType: 1, viewType: 3, flags: 0x10 },
  '1d_array': { imageType: 0, viewType: 4, flags: 0 },
  '2d_array': { imageType: 1, viewType: 5, flags: 0 },
  cube_array: { imageType: 1, viewType: 6, flags: 0x10 },
} satisfies Record<ImageShape['dimension'], object>;

export const version13 = (1 << 22) | (3 << 12);
export const vertexStage = 0x1;
export const fragmentStage = 0x10;
export const computeStage = 0x20;
export const allStages = vertexStage | fragmentStage | computeStage;
export const graphicsBindPoint = 0;
export const computeBindPoint = 1;
export const imageLayouts = { undefined: 0, general: 1 };
export const imageAspects = { color: 1, depth: 2 };
export const imageUsages = { transfer: 0x3, sampled: 0x4, storage: 0x8, color: 0x10, depth: 0x20, input: 0x80 };
/** Transfers, all four kinds of buffer descriptor, indices and vertices. */
export const everyBufferUsage = 0xff;
export const pipelineStages = { host: 0x4000, allCommands: 0x10000 };
export const accesses = { hostRead: 0x2000, read: 0x8000, write: 0x10000 };
export const ignoredQueueFamily = -1;
export const filters = { nearest: 0, linear: 1 };
export const addressModes = { repeat: 0, clampToEdge: 2 };
export const compareLess = 1;
export const compareAlways = 7;
export const loadOperations = { load: 0, clear: 1 };
export const unusedAttachment = -1;
export const triangleList = 3;
export const indices32 = 1;
export const allChannels = 0xf;
/** The bits of the float 1. */
export const highestPriority = 0x3f800000;
/** The bits of the float 1000. */
export const noLodClamp = 0x447a0000;
