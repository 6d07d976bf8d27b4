import {
  type Builtin,
  type EntryPoint,
  type GlobalVariable,
  Op,
  resourceName,
  ResourceUse,
  type StaticUses,
} from '@shader/ir';
import { isInteger } from '@shader/types';
import type { ReflectedEntryPoint, ReflectedLocation, TextureSamplerPair, Use, UsedResource } from '../reflection.js';
import type { Describer } from './describer.js';

const useNames: readonly (readonly [ResourceUse, Use])[] = [
  [ResourceUse.Read, 'read'],
  [ResourceUse.Written, 'write'],
  [ResourceUse.Atomic, 'atomic'],
  [ResourceUse.Sampled, 'sample'],
  [ResourceUse.Compared, 'compare'],
  [ResourceUse.Queried, 'query'],
];

export function describeEntryPoint(describer: Describer, entry: EntryPoint, uses: StaticUses): ReflectedEntryPoint {
  const { stage, inputs, outputs, workgroupSize, subgroupSize } = entry;
  const resources: UsedResource[] = [];
  const pushConstants: number[] = [];
  for (const [variable, bits] of uses.resources) {
    if (variable.type.space === 'push') pushConstants.push(describer.indices.get(variable) as number);
    else resources.push(describeUse(describer, variable, bits));
  }
  return {
    name: describer.name(entry.name),
    stage,
    ...(stage === 'compute' && { workgroupSize: workgroupSize.map((size) => describer.integer(size)) }),
    ...(workgroupSize.some(({ op }) => op !== Op.Constant) && { workgroupSizeOverridable: true }),
    ...(subgroupSize && { subgroupSize: describer.integer(subgroupSize) }),
    inputs: describeLocations(describer, inputs, stage === 'fragment'),
    outputs: describeLocations(describer, outputs, stage === 'vertex'),
    builtinInputs: builtinsOf(inputs),
    builtinOutputs: builtinsOf(outputs),
    resources: resources.sort((a, b) => a.index - b.index),
    textureSamplerPairs: describePairs(describer, uses),
    pushConstants,
    modes: entry.modes.slice(),
  };
}

function describeUse(describer: Describer, variable: GlobalVariable, bits: number): UsedResource {
  const { group, binding } = variable.data;
  const uses: Use[] = [];
  for (const [bit, name] of useNames) if (bits & bit) uses.push(name);
  const index = describer.indices.get(variable) as number;
  return { index, name: describer.name(resourceName(variable)), group, binding, uses };
}

function describePairs(describer: Describer, { samplers }: StaticUses): TextureSamplerPair[] {
  const { indices } = describer;
  const pairs: TextureSamplerPair[] = [];
  for (const [texture, partners] of samplers) {
    describer.spend(partners.size);
    for (const sampler of partners)
      pairs.push({ texture: indices.get(texture) as number, sampler: indices.get(sampler) as number });
  }
  return pairs.sort((a, b) => a.texture - b.texture || a.sampler - b.sampler);
}

function builtinsOf(variables: readonly GlobalVariable[]): Builtin[] {
  return variables.map(({ data }) => data.builtin).filter((builtin) => builtin !== undefined);
}

function describeLocations(
  describer: Describer,
  variables: readonly GlobalVariable[],
  isInterpolated: boolean,
): ReflectedLocation[] {
  return variables
    .filter(({ data }) => !data.builtin)
    .sort(
      ({ data: a }, { data: b }) =>
        a.location - b.location || a.blendSource - b.blendSource || a.component - b.component,
    )
    .map(({ name, type, data: { location, component, blendSource, interpolation, sampling } }) => ({
      name: describer.name(name),
      location,
      ...(component > 0 && { component }),
      ...(blendSource > 0 && { blendSource }),
      // SPIR-V need not say of a vertex shader's integer that it is flat.
      ...(isInterpolated && { interpolation: isInteger(type.element) ? 'flat' : interpolation, sampling }),
      type: describer.data(type.element),
    }));
}
