// What a shader needs beyond the limits that every WebGPU device has.
import { type EntryPoint, type GlobalVariable, LazyMap, type OutputEntryPoint } from '@shader/ir';
import { roundUp } from '@shader/types';
import type { ExceededLimit, WgslBinding } from '../options.js';
import type { Writer } from '../writer.js';
import type { EntryInterface } from './interface.js';
import { broadcastBytes } from './uniform-loads.js';

interface Limit {
  readonly name: string;
  readonly usual: number;
}

const limits = {
  bindGroups: { name: 'maxBindGroups', usual: 4 },
  bindingsPerBindGroup: { name: 'maxBindingsPerBindGroup', usual: 1000 },
  sampledTextures: { name: 'maxSampledTexturesPerShaderStage', usual: 16 },
  samplers: { name: 'maxSamplersPerShaderStage', usual: 16 },
  storageBuffers: { name: 'maxStorageBuffersPerShaderStage', usual: 8 },
  storageTextures: { name: 'maxStorageTexturesPerShaderStage', usual: 4 },
  uniformBuffers: { name: 'maxUniformBuffersPerShaderStage', usual: 12 },
  uniformBufferBindingSize: { name: 'maxUniformBufferBindingSize', usual: 65_536 },
  immediateSize: { name: 'maxImmediateSize', usual: 64 },
  vertexAttributes: { name: 'maxVertexAttributes', usual: 16 },
  interStageShaderVariables: { name: 'maxInterStageShaderVariables', usual: 16 },
  colorAttachments: { name: 'maxColorAttachments', usual: 8 },
  workgroupSizeX: { name: 'maxComputeWorkgroupSizeX', usual: 256 },
  workgroupSizeY: { name: 'maxComputeWorkgroupSizeY', usual: 256 },
  workgroupSizeZ: { name: 'maxComputeWorkgroupSizeZ', usual: 64 },
  invocationsPerWorkgroup: { name: 'maxComputeInvocationsPerWorkgroup', usual: 256 },
  workgroupStorageSize: { name: 'maxComputeWorkgroupStorageSize', usual: 16_384 },
};
type Need = (limit: Limit, amount: number) => void;

const countLimits: Record<WgslBinding['kind'], Limit> = {
  texture: limits.sampledTextures,
  sampler: limits.samplers,
  storage: limits.storageBuffers,
  storage_texture: limits.storageTextures,
  uniform: limits.uniformBuffers,
  push: limits.uniformBuffers,
  draw_parameters: limits.uniformBuffers,
};

export function findExceededLimits(
  writer: Writer,
  interfaces: readonly EntryInterface[],
  entryPoints: readonly OutputEntryPoint[],
  bindings: readonly WgslBinding[],
): ExceededLimit[] {
  const exceeded: ExceededLimit[] = [];
  const need: Need = ({ name, usual }, needed) => {
    if (needed <= usual) return;
    const known = exceeded.find((each) => each.limit === name);
    if (known) known.needed = Math.max(known.needed, needed);
    else exceeded.push({ limit: name, needed, default: usual });
  };
  for (const { group, binding } of bindings) {
    need(limits.bindGroups, group + 1);
    need(limits.bindingsPerBindGroup, binding + 1);
  }
  need(limits.immediateSize, writer.resources.immediateSize);
  interfaces.forEach((each, index) => {
    needLocations(each.entry, need);
    needMemory(writer, each, need);
    const [x, y, z] = entryPoints[index].workgroupSize ?? [0, 0, 0];
    need(limits.workgroupSizeX, x);
    need(limits.workgroupSizeY, y);
    need(limits.workgroupSizeZ, z);
    need(limits.invocationsPerWorkgroup, x * y * z);
  });
  return exceeded;
}

function needLocations({ stage, inputs, outputs }: EntryPoint, need: Need): void {
  for (const { data } of inputs)
    need(stage === 'vertex' ? limits.vertexAttributes : limits.interStageShaderVariables, data.location + 1);
  for (const { data } of outputs)
    need(stage === 'vertex' ? limits.interStageShaderVariables : limits.colorAttachments, data.location + 1);
}

function needMemory(writer: Writer, { entry, used }: EntryInterface, need: Need): void {
  const { resources, layouts } = writer;
  const counts = new LazyMap<Limit, number>();
  const count = ({ kind }: WgslBinding): void => {
    const counted = countLimits[kind];
    const total = (counts.get(counted) ?? 0) + 1;
    counts.set(counted, total);
    need(counted, total);
  };
  let workgroupBytes = broadcastBytes(writer);
  if (entry.stage !== 'compute') resources.added.forEach(count);
  for (const variable of used) {
    const { space, element } = (variable as GlobalVariable).type;
    resources.all.get(variable)?.bindings.forEach(count);
    if (space === 'uniform') need(limits.uniformBufferBindingSize, resources.stored[variable.id]?.size ?? 0);
    if (space === 'workgroup') workgroupBytes += roundUp(layouts.of(element).size, 16);
  }
  need(limits.workgroupStorageSize, workgroupBytes);
}
