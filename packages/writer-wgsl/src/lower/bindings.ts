// Every resource keeps its binding. What the writer adds, such as a combined texture's sampler, gets a number that
// follows from that binding alone, so that stages which are written apart agree on it.
import {
  type BindingPoint,
  describeResource,
  type GlobalVariable,
  isGlobalVariable,
  remapBinding,
  resourceKind,
  type ResourceKind,
  resourceName,
} from '@shader/ir';
import { Use } from '../analysis/survey.js';
import { pushConstantsPoint } from '../options.js';
import type { Writer } from '../writer.js';
import type { Resource } from './resources.js';

/** An array's elements after the first start here, with room for so many for each binding. */
const firstElement = 100;
const elementsPerBinding = 16;

/** What is added to a binding for each kind of companion. */
const companionOffsets = { own: 0, sampler: 500, otherSampler: 600, otherTexture: 700 } as const;
export type Companion = keyof typeof companionOffsets;

export class Bindings {
  /** Found when the first binding is added. It holds those of unused resources too, since another stage may use them. */
  private taken: Set<string> | undefined = undefined;
  /** The variables that have been declared at each point. */
  private readonly holders = new Map<string, GlobalVariable[]>();

  constructor(private readonly writer: Writer) {}

  /** Where an element of a resource, or a companion of one, goes. `name` is that by which an option can place it. */
  place({ variable, movedTo }: Resource, element: number, companion: Companion, name: string): BindingPoint {
    if (variable.type.space === 'push') return this.placePushConstants(name);
    const point = this.pointOf(variable);
    if (element === 0 && companion === 'own') return movedTo ?? point;
    const kind = companion === 'sampler' || companion === 'otherSampler' ? 'sampler' : resourceKind(variable);
    const base = element === 0 ? point.binding : firstElement + point.binding * elementsPerBinding + element;
    return this.add(name, kind, { group: point.group, binding: base + companionOffsets[companion] });
  }

  /** Takes the first free binding from `wanted` on, unless an option names the resource. */
  add(name: string, kind: ResourceKind, wanted: BindingPoint): BindingPoint {
    const taken = (this.taken ??= this.findTaken());
    const { group } = wanted;
    let { binding } = wanted;
    while (taken.has(`${group}:${binding}`)) binding++;
    if (binding > 0xffff_ffff) this.writer.fail('limit', `there is no binding left for '${name}'`);
    const point = remapBinding(this.writer.options.bindings, {
      name,
      group,
      binding,
      kind,
      count: 1,
      isOpenEnded: false,
    }) ?? { group, binding };
    if (taken.has(keyOf(point))) this.checkFree(name, point);
    taken.add(keyOf(point));
    return point;
  }

  /** A new binding for a variable, if an entry point uses another at its own. Vulkan allows that, and WGSL does not. */
  apartFromAliases(variable: GlobalVariable): BindingPoint | undefined {
    const { writer } = this;
    if (variable.data.binding < 0) return undefined;
    const point = this.pointOf(variable);
    const holders = this.holders.get(keyOf(point));
    const other = holders?.find((holder) => writer.plan.reach.areUsedTogether(holder, variable));
    if (!other) {
      if (!holders?.push(variable)) this.holders.set(keyOf(point), [variable]);
      return undefined;
    }
    const names = `'${resourceName(other)}' and '${resourceName(variable)}'`;
    if (keyOf(other.data) !== keyOf(variable.data))
      writer.fail('option', `${names} are both given the binding ${keyOf(point)}`);
    // WebGPU refuses to bind the same memory twice if it can be written.
    if ((writer.survey.uses[other.id] | writer.survey.uses[variable.id]) & Use.Written)
      writer.unsupported(`way for ${names} to share a binding that is written`);
    return this.add(variable.name, resourceKind(variable), {
      group: point.group,
      binding: point.binding + companionOffsets.otherTexture,
    });
  }

  private placePushConstants(name: string): BindingPoint {
    const { pushConstants } = this.writer.options;
    if (typeof pushConstants !== 'object') return this.add(name, 'push', pushConstantsPoint);
    const holder = this.boundVariables().find((each) => keyOf(this.pointOf(each)) === keyOf(pushConstants));
    if (!holder) return pushConstants;
    const message = `the push constants cannot go at ${keyOf(pushConstants)}, where '${resourceName(holder)}' is`;
    return this.writer.fail('option', message);
  }

  /** Where a resource of the source is. */
  private pointOf(variable: GlobalVariable): BindingPoint {
    const { group, binding } = variable.data;
    const { bindings } = this.writer.options;
    return (
      (bindings && remapBinding(bindings, describeResource(variable, this.writer.overrides))) ?? { group, binding }
    );
  }

  /** An option may give an added resource the binding of one that is not declared. */
  private checkFree(name: string, point: BindingPoint): void {
    const { plan, resources } = this.writer;
    const used = this.boundVariables().filter(({ id }) => plan.uses[id] > 0);
    if ([...used.map(this.pointOf, this), ...resources.bindings].some((each) => keyOf(each) === keyOf(point)))
      this.writer.fail('option', `'${name}' is given the binding ${keyOf(point)}, which is taken`);
  }

  private boundVariables(): GlobalVariable[] {
    return this.writer.module.globals.filter(isGlobalVariable).filter(({ data }) => data.binding >= 0);
  }

  private findTaken(): Set<string> {
    const { pushConstants } = this.writer.options;
    const taken = new Set(this.boundVariables().map((variable) => keyOf(this.pointOf(variable))));
    return typeof pushConstants === 'object' ? taken.add(keyOf(pushConstants)) : taken;
  }
}

export function keyOf({ group, binding }: BindingPoint): string {
  return `${group}:${binding}`;
}
