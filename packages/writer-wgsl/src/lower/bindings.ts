// Every resource keeps its binding. What the writer adds, such as a combined texture's sampler, gets a number that
// follows from that binding alone, so that stages which are written apart agree on it.
import { type BindingPoint, type GlobalVariable, isGlobalVariable, remapBinding, resourceName } from '@shader/ir';
import type { Writer } from '../writer.js';

/** An array's elements after the first start here, with room for so many for each binding. */
const firstElement = 100;
const elementsPerBinding = 16;

/** What is added to a binding for each kind of companion. */
export const companionOffsets = { own: 0, sampler: 500, otherSampler: 600, otherTexture: 700 } as const;

export class Bindings {
  /** Found when the first binding is added. It holds those of unused resources too, since another stage may use them. */
  private taken: Set<string> | undefined = undefined;

  constructor(private readonly writer: Writer) {}

  /** Where a resource of the source is. */
  pointOf(variable: GlobalVariable): BindingPoint {
    const { group, binding } = variable.data;
    return (
      remapBinding(this.writer.options.bindings, { name: resourceName(variable), group, binding }) ?? { group, binding }
    );
  }

  /** Where an element of a resource, or a companion of one, goes. `name` is that by which an option can place it. */
  companionOf(variable: GlobalVariable, element: number, offset: number, name: string): BindingPoint {
    const { group, binding } = this.pointOf(variable);
    if (element === 0 && offset === 0) return { group, binding };
    const base = element === 0 ? binding : firstElement + binding * elementsPerBinding + element;
    return this.add(name, { group, binding: base + offset });
  }

  /** Takes the first free binding from `wanted` on, unless an option names the resource. */
  add(name: string, wanted: BindingPoint): BindingPoint {
    const taken = (this.taken ??= this.findTaken());
    const { group } = wanted;
    let { binding } = wanted;
    while (taken.has(`${group}:${binding}`)) binding++;
    const point = remapBinding(this.writer.options.bindings, { name, group, binding }) ?? { group, binding };
    taken.add(keyOf(point));
    return point;
  }

  private findTaken(): Set<string> {
    const variables = this.writer.module.globals.filter(isGlobalVariable).filter(({ data }) => data.binding >= 0);
    return new Set(variables.map((variable) => keyOf(this.pointOf(variable))));
  }
}

export function keyOf({ group, binding }: BindingPoint): string {
  return `${group}:${binding}`;
}
