// Seeds each resource that a pair of stages uses.
import { Flag, type GlobalVariable, isBufferArray, ResourceUse, type StaticUses } from '@shader/ir';
import { isInteger, textureIn, type Type, withoutArrays } from '@shader/types';
import type { Descriptor, DescriptorType, Memory, Sampler, Setup } from '../../judges/dispatch.js';
import { seedTexture } from './images.js';
import { SceneError, type Seeder } from './seeder.js';

const unboundedArrayLength = 4;

export interface Resources extends Pick<Setup, 'memories' | 'descriptors' | 'pushConstants'> {
  /** The memories that a stage writes. */
  readonly written: readonly number[];
}

export function seedResources(
  seeder: Seeder,
  stages: readonly StaticUses[],
  { isWgsl, isPinned }: { isWgsl: boolean; isPinned: boolean },
): Resources {
  const uses = stages.flatMap(({ resources }) => [...resources]);
  const pushed = uses.filter(([{ type }]) => type.space === 'push').map(([{ type }]) => type.element);
  const memories: Memory[] = [];
  const descriptors: Descriptor[] = [];
  const written: number[] = [];
  for (const [variable] of uses) {
    const { group, binding, attachment } = variable.data;
    if (binding < 0 || descriptors.some((at) => at.group === group && at.binding === binding)) continue;
    // Both stages may declare it, and HLSL's compilers give a texture and its sampler one binding.
    const sharers = uses.filter(([{ data }]) => data.group === group && data.binding === binding);
    const variables = sharers.map(([each]) => each);
    const type = descriptorTypeOf(variables);
    const length = lengthOf(variable);
    if (variables.some((each) => lengthOf(each) !== length))
      throw new SceneError('resources of different lengths share a binding');
    for (let element = 0; element < length; element++) {
      const seeded = seedMemory(seeder, variables, isWgsl);
      const memory = seeded && memories.push(seeded) - 1;
      const sampler = /sampler|combined/.test(type)
        ? { ...seedSampler(seeder, variables, stages), isPinned }
        : undefined;
      descriptors.push({ type, group, binding, element, memory, sampler, ...(attachment >= 0 && { attachment }) });
      if (memory !== undefined && sharers.some(([, use]) => use & ResourceUse.Written)) written.push(memory);
    }
  }
  return { memories, descriptors, pushConstants: pushed.length > 0 ? seeder.buffer(pushed) : [], written };
}

function isArrayOfResources({ type }: GlobalVariable): boolean {
  return type.space === 'handle' || isBufferArray(type.element);
}

function heldBy(variable: GlobalVariable): Type {
  return isArrayOfResources(variable) ? withoutArrays(variable.type.element) : variable.type.element;
}

function lengthOf(variable: GlobalVariable): number {
  let length = 1;
  for (let type = variable.type.element; type !== heldBy(variable) && type.kind === 'array'; type = type.element)
    length *= type.count || unboundedArrayLength;
  return length;
}

function descriptorTypeOf(variables: readonly GlobalVariable[]): DescriptorType {
  const { space } = variables[0].type;
  if (space === 'uniform' || space === 'storage') return space;
  const held = variables.map(heldBy);
  const shape = held.map(textureIn).find(Boolean)?.shape;
  if (!shape) return 'sampler';
  if (shape.dimension === 'subpass') return 'attachment';
  if (shape.dimension === 'buffer') return shape.format ? 'storage_texels' : 'texels';
  if (shape.format) return 'image';
  return held.every(({ kind }) => kind === 'texture') ? 'texture' : 'combined';
}

function seedMemory(seeder: Seeder, variables: readonly GlobalVariable[], isWgsl: boolean): Memory | undefined {
  const held = variables.map(heldBy);
  if (variables[0].type.space !== 'handle') return { words: seeder.buffer(held) };
  const texture = held.map(textureIn).find(Boolean);
  if (!texture) return undefined;
  if (variables[0].flags & Flag.External) return seedTexture(seeder, texture, 'video');
  return seedTexture(seeder, texture, isWgsl && texture.shape.dimension === '1d' ? 'one level' : undefined);
}

/** A sampler filters, unless it reads integers, or depths without comparing them, which WebGPU does not allow. */
function seedSampler(seeder: Seeder, variables: readonly GlobalVariable[], stages: readonly StaticUses[]): Sampler {
  const usedAs = (use: ResourceUse): boolean =>
    stages.some(({ resources }) => variables.some((each) => (resources.get(each) ?? 0) & use));
  const textures = stages.flatMap(({ samplers }) =>
    [...samplers].flatMap(([texture, partners]) =>
      variables.some((each) => partners.has(each)) ? (textureIn(heldBy(texture)) ?? []) : [],
    ),
  );
  const isUnfiltered = textures.some(
    ({ element, shape }) => isInteger(element) || (shape.depth && usedAs(ResourceUse.Sampled)),
  );
  return { linear: !isUnfiltered, repeat: seeder.below(2) === 1, compare: usedAs(ResourceUse.Compared) };
}
