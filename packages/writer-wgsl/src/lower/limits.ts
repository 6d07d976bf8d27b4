// What a shader needs beyond the limits that every WebGPU device has.
import type { EntryPoint, GlobalVariable, OutputEntryPoint } from '@shader/ir';
import { roundUp } from '@shader/types';
import type { ExceededLimit, WgslBinding } from '../options.js';
import type { Writer } from '../writer.js';
import type { EntryInterface } from './interface.js';
import { broadcastBytes } from './uniform-loads.js';

const defaults = {
  maxBindGroups: 4,
  maxBindingsPerBindGroup: 1000,
  maxSampledTexturesPerShaderStage: 16,
  maxSamplersPerShaderStage: 16,
  maxStorageBuffersPerShaderStage: 8,
  maxStorageTexturesPerShaderStage: 4,
  maxUniformBuffersPerShaderStage: 12,
  maxUniformBufferBindingSize: 65_536,
  maxImmediateSize: 64,
  maxVertexAttributes: 16,
  maxInterStageShaderVariables: 16,
  maxColorAttachments: 8,
  maxComputeWorkgroupSizeX: 256,
  maxComputeWorkgroupSizeY: 256,
  maxComputeWorkgroupSizeZ: 64,
  maxComputeInvocationsPerWorkgroup: 256,
  maxComputeWorkgroupStorageSize: 16_384,
};
type Limit = keyof typeof defaults;
type Need = (limit: Limit, amount: number) => void;

const countLimits: Record<WgslBinding['kind'], Limit> = {
  texture: 'maxSampledTexturesPerShaderStage',
  sampler: 'maxSamplersPerShaderStage',
  storage: 'maxStorageBuffersPerShaderStage',
  storage_texture: 'maxStorageTexturesPerShaderStage',
  uniform: 'maxUniformBuffersPerShaderStage',
  push: 'maxUniformBuffersPerShaderStage',
  draw_parameters: 'maxUniformBuffersPerShaderStage',
};

export function findExceededLimits(
  writer: Writer,
  interfaces: readonly EntryInterface[],
  entryPoints: readonly OutputEntryPoint[],
  bindings: readonly WgslBinding[],
): ExceededLimit[] {
  const exceeded: ExceededLimit[] = [];
  const need: Need = (limit, needed) => {
    if (needed <= defaults[limit]) return;
    const known = exceeded.find((each) => each.limit === limit);
    if (known) known.needed = Math.max(known.needed, needed);
    else exceeded.push({ limit, needed, default: defaults[limit] });
  };
  for (const { group, binding } of bindings) {
    need('maxBindGroups', group + 1);
    need('maxBindingsPerBindGroup', binding + 1);
  }
  need('maxImmediateSize', writer.resources.immediateSize);
  interfaces.forEach((each, index) => {
    needLocations(each.entry, need);
    needMemory(writer, each, need);
    const [x, y, z] = entryPoints[index].workgroupSize ?? [0, 0, 0];
    need('maxComputeWorkgroupSizeX', x);
    need('maxComputeWorkgroupSizeY', y);
    need('maxComputeWorkgroupSizeZ', z);
    need('maxComputeInvocationsPerWorkgroup', x * y * z);
  });
  return exceeded;
}

function needLocations({ stage, inputs, outputs }: EntryPoint, need: Need): void {
  for (const { data } of inputs)
    need(stage === 'vertex' ? 'maxVertexAttributes' : 'maxInterStageShaderVariables', data.location + 1);
  for (const { data } of outputs)
    need(stage === 'vertex' ? 'maxInterStageShaderVariables' : 'maxColorAttachments', data.location + 1);
}

function needMemory(writer: Writer, { entry, used }: EntryInterface, need: Need): void {
  const { resources, layouts } = writer;
  const counts: Partial<Record<Limit, number>> = {};
  const count = ({ kind }: WgslBinding): void =>
    need(countLimits[kind], (counts[countLimits[kind]] = (counts[countLimits[kind]] ?? 0) + 1));
  let workgroupBytes = broadcastBytes(writer);
  if (entry.stage !== 'compute') resources.added.forEach(count);
  for (const variable of used) {
    const { space, element } = (variable as GlobalVariable).type;
    resources.all.get(variable)?.bindings.forEach(count);
    if (space === 'uniform') need('maxUniformBufferBindingSize', resources.stored[variable.id]?.size ?? 0);
    if (space === 'workgroup') workgroupBytes += roundUp(layouts.of(element).size, 16);
  }
  need('maxComputeWorkgroupStorageSize', workgroupBytes);
}
