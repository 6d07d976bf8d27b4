// Every resource keeps its binding. What the writer adds, such as a combined texture's sampler, gets a number that
// follows from that binding alone, so that stages which are written apart agree on it.
import {
  BindingChoices,
  bindingKey,
  type BindingPoint,
  boundVariables,
  checkBindingClashes,
  type GlobalVariable,
  LazyMap,
  type NumberingRule,
  placeKey,
  resourceName,
  type SourceBinding,
} from '@shader/ir';
import { Use } from '../analysis/survey.js';
import { pushConstantsPoint, type WgslBinding } from '../options.js';
import type { Writer } from '../writer.js';
import { isSampler } from './handles.js';
import { maxElements } from './resource-arrays.js';
import type { Resource } from './resources.js';

/** An array's elements after the first start here, with room for so many for each binding. */
const firstElement = 100;
const elementsPerBinding = 16;

/** What is added to a binding for each kind of companion. */
const companionOffsets = { own: 0, sampler: 500, otherSampler: 600, otherTexture: 700 } as const;
export type Companion = keyof typeof companionOffsets;

/** WebGPU's default for `maxBindingsPerBindGroup`. */
const bindingsPerGroup = 1000;

/** HLSL gives a texture and its sampler one binding. The sampler then goes where that of a combined texture would. */
function aliasOffset(variable: GlobalVariable): number {
  return isSampler(variable) ? companionOffsets.sampler : companionOffsets.otherTexture;
}

/** Packed, each element has a binding, and samplers follow the textures whose binding they have in the source. */
const packing: NumberingRule = {
  countsLanesTogether: true,
  lengthsOf: ({ kind, count }) => ({
    ...(kind !== 'sampler' && { own: count }),
    ...((kind === 'sampler' || kind === 'combined') && { sampler: count }),
  }),
};

export class Bindings {
  /** Found when the first binding is added. It holds those of unused resources too, since another stage may use them. */
  private taken: Set<number | string> | undefined = undefined;
  /** The variables that have been declared, by their place in the source and their own. */
  private readonly holders = new LazyMap<number | string, GlobalVariable[]>();
  private knownChoices: BindingChoices | undefined = undefined;

  constructor(private readonly writer: Writer) {}

  private get choices(): BindingChoices | undefined {
    const { module, options, overrides } = this.writer;
    return (this.knownChoices ??= BindingChoices.from(module, options, overrides, packing));
  }

  /** Where an element of a resource, or a companion of one, goes. A table can place a companion by its `suffix`. */
  place({ variable, movedTo }: Resource, element: number, companion: Companion, suffix: string): BindingPoint {
    const name = resourceName(variable);
    if (variable.type.space === 'push') return this.placePushConstants(name);
    const isOwn = companion === 'own';
    const chosen = this.chosenFor(variable);
    const start = !movedTo && (isOwn ? chosen : this.chosenForCompanion(variable, companion, name + suffix));
    if (start) return this.at(name, start.group, start.binding + element);
    if (isOwn && element === 0) return movedTo ?? variable.data;
    const { group, binding } = chosen ?? variable.data;
    const base = (chosen || element === 0 ? binding : firstElement + binding * elementsPerBinding) + element;
    const offset = isOwn && movedTo ? aliasOffset(variable) : companionOffsets[companion];
    return this.add(name, { group, binding }, base + offset);
  }

  /** Where something goes that the source does not bind. */
  placeUnbound(name: string, kind: 'push' | 'draw_parameters', usual: BindingPoint): BindingPoint {
    const chosen = this.choices?.placeOfUnbound(name, kind, usual);
    return chosen ? this.at(name, chosen.group, chosen.binding) : this.add(name, usual, usual.binding);
  }

  /** A new binding for a variable, if an entry point uses another at its own. Vulkan allows that, and WGSL does not. */
  apartFromAliases(variable: GlobalVariable): BindingPoint | undefined {
    const { writer } = this;
    if (variable.data.binding < 0) return undefined;
    const point = this.chosenFor(variable) ?? variable.data;
    const source = placeKey(variable.data.group, variable.data.binding);
    const isMoved = point.group !== variable.data.group || point.binding !== variable.data.binding;
    const key = isMoved ? `${source} ${bindingKey(point)}` : source;
    const holders = this.holders.get(key);
    const other = holders?.find((holder) => writer.plan.reach.areUsedTogether(holder, variable));
    if (!other) {
      if (!holders?.push(variable)) this.holders.set(key, [variable]);
      return undefined;
    }
    // WebGPU refuses to bind the same memory twice if it can be written.
    if ((writer.survey.uses[other.id] | writer.survey.uses[variable.id]) & Use.Written)
      writer.unsupported(
        `way for '${resourceName(other)}' and '${resourceName(variable)}' to share a binding that is written`,
      );
    return this.add(variable.name, point, point.binding + aliasOffset(variable));
  }

  /** Only the `bindings` option can put two resources in one place. */
  checkClashes(bindings: readonly WgslBinding[]): void {
    if (this.choices) checkBindingClashes([{ plan: this.writer.plan, bindings }]);
  }

  /** Takes the first free binding from `wanted` on. It is one that every device has, if that of its `origin` is. */
  private add(name: string, origin: BindingPoint, wanted: number): BindingPoint {
    const taken = (this.taken ??= this.findTaken());
    const { group } = origin;
    const firstFree = (binding: number, step: number): number => {
      while (taken.has(placeKey(group, binding))) binding += step;
      return binding;
    };
    const isBounded = origin.binding < bindingsPerGroup;
    let binding = firstFree(isBounded ? wanted % bindingsPerGroup : wanted, 1);
    const below = isBounded && binding >= bindingsPerGroup ? firstFree(bindingsPerGroup - 1, -1) : -1;
    if (below >= 0) binding = below;
    taken.add(placeKey(group, binding));
    return this.at(name, group, binding);
  }

  private at(name: string, group: number, binding: number): BindingPoint {
    if (binding > 0xffff_ffff) this.writer.fail('limit', `there is no binding left for '${name}'`);
    return { group, binding };
  }

  private placePushConstants(name: string): BindingPoint {
    const { module, options } = this.writer;
    const { pushConstants } = options;
    if (typeof pushConstants !== 'object') return this.placeUnbound(name, 'push', pushConstantsPoint);
    const key = bindingKey(pushConstants);
    const holder = boundVariables(module).find((each) => bindingKey(this.chosenFor(each) ?? each.data) === key);
    if (!holder) return pushConstants;
    return this.writer.fail('option', `the push constants cannot go at ${key}, where '${resourceName(holder)}' is`);
  }

  /** Where the option puts a variable's first element. */
  private chosenFor(variable: GlobalVariable): BindingPoint | undefined {
    const { choices } = this;
    return choices && this.chosenPlace(choices.describe(variable));
  }

  private chosenPlace(resource: SourceBinding): BindingPoint | undefined {
    return this.choices?.placeOf(resource, resource.kind === 'sampler' ? 'sampler' : 'own');
  }

  private chosenForCompanion(variable: GlobalVariable, companion: Companion, name: string): BindingPoint | undefined {
    const { choices } = this;
    const isPacked = choices?.isPacked && companion === 'sampler';
    return isPacked ? choices.placeOf(choices.describe(variable), 'sampler') : choices?.placeOfCompanion(name);
  }

  private findTaken(): Set<number | string> {
    const { module, options } = this.writer;
    const { pushConstants, otherStage } = options;
    const taken = new Set<number | string>();
    if (typeof pushConstants === 'object') taken.add(placeKey(pushConstants.group, pushConstants.binding));
    const take = (source: BindingPoint, resource: SourceBinding | undefined): void => {
      const chosen = resource && this.chosenPlace(resource);
      if (!chosen) return void taken.add(placeKey(source.group, source.binding));
      const length =
        Math.min(resource.count, maxElements) * (this.choices?.isPacked && resource.kind === 'combined' ? 2 : 1);
      for (let index = 0; index < length; index++) taken.add(placeKey(chosen.group, chosen.binding + index));
    };
    for (const variable of boundVariables(module)) take(variable.data, this.choices?.describe(variable));
    for (const resource of otherStage?.resources ?? []) take(resource, resource);
    return taken;
  }
}
